import shutil
from pathlib import Path

import pytest

import engine
from engine.errors import InputError
from engine.scenarios.library import BUILTIN_FOLDER, load_scenario


def test_james_has_at_least_200_lines_and_none_twice(james):
    lines = [line for group in james.replies for line in group.wary + group.warm + group.withdrawn]
    assert len(set(lines)) == len(lines) >= 200
    assert all(line.count("*") % 2 == 0 for line in lines)


def test_the_engine_does_not_know_his_name():
    sources = Path(engine.__file__).parent.rglob("*.py")
    assert [path for path in sources if "james" in path.read_text("utf-8").lower()] == []


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("title:", "titel:", "title"),
        ("  id: backfire", "  id: bang", "backfire"),
        ("kind: grounding", "kind: risk", "opt_in"),
        ("  max_turns:", "  bus_comes:", "endings"),
        ("character: James", "character: [James", "line"),
        ("character: James", "character: !!python/name:os.getcwd", "not valid YAML"),
    ],
)
def test_a_mistake_in_a_scenario_is_named(tmp_path, old, new, complaint):
    folder = shutil.copytree(BUILTIN_FOLDER / "james", tmp_path / "copy")
    path = folder / "scenario.yaml"
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(InputError, match=complaint):
        load_scenario(folder)
