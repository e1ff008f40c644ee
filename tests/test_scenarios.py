"""The built-in scenarios."""

import re
import shutil
from pathlib import Path

import pytest

import engine
from engine.conversation.message import speech_in
from engine.errors import InputError
from engine.scenarios import builtin
from engine.scenarios.files import as_yaml, load_folder, parse_scenario
from engine.scenarios.schema import Form


@pytest.fixture(params=builtin.ids())
def scenario(request):
    return builtin.load(request.param)


def test_the_default_needs_no_opting_in():
    assert (builtin.default().id, builtin.default().opt_in) == ("james", False)


def test_each_has_three_threads_and_lines_for_every_form(scenario):
    # A withdrawn "Fine." may answer many things.
    lines = [line for group in scenario.replies for line in (*group.wary, *group.warm)]
    assert len(set(lines)) == len(lines) >= 1000
    assert all(line.count("*") % 2 == 0 for line in lines)
    assert len(scenario.threads) >= 3
    assert all(item.cue for item in scenario.memories)
    assert {*Form} <= {skill for group in scenario.replies for skill in group.skills}


def test_each_has_a_bench_of_its_own():
    benches = {frozenset(builtin.load(name).scoring.bench) for name in builtin.ids()}
    assert len(benches) == len(builtin.ids()) >= 4


def test_no_line_is_lifted_from_a_locked_memory(scenario):
    secrets = {speech_in(item.say) for item in scenario.memories}
    assert not [line for g in scenario.replies for line in g.lines if speech_in(line) in secrets]


def test_an_export_reads_back_the_same(scenario):
    assert parse_scenario(as_yaml(scenario), "export") == scenario


def test_the_engine_does_not_know_the_name(scenario):
    sources = Path(engine.__file__).parent.rglob("*.py")
    name = re.compile(rf"\b{scenario.character}\b", re.IGNORECASE)
    assert [path for path in sources if name.search(path.read_text("utf-8"))] == []


def test_a_mistake_in_one_of_its_files_names_that_file(tmp_path):
    folder = shutil.copytree(builtin.FOLDER / "james", tmp_path / "copy")
    (folder / "replies" / "more.yaml").write_text("- id: one\n- id: two\n  needs: nothing\n")
    with pytest.raises(InputError, match=r"more\.yaml, line 3, .*needs: there is no memory"):
        load_folder(folder)
