"""Every scenario that can be played: the built-in ones, and those that coaches have written."""

from collections import Counter
from functools import lru_cache
from itertools import chain, count

from engine.access import OPERATOR, Viewer
from engine.errors import InputError
from engine.scenarios import builtin
from engine.scenarios.files import as_yaml, parse_scenario
from engine.scenarios.schema import Scenario
from engine.store import authored
from engine.store.database import Database

_LONGEST_STEM = 58


class Library:
    def __init__(self, database: Database, viewer: Viewer = OPERATOR) -> None:
        self._database = database
        self._viewer = viewer

    def ids(self) -> list[str]:
        """The first is the default."""
        return list(dict.fromkeys((*builtin.ids(), *authored.ids(self._database))))

    def all(self) -> list[Scenario]:
        return [self.find(scenario_id) for scenario_id in self.ids()]

    def titles(self) -> dict[str, str]:
        """By id. Where two are the same, each has its id after it."""
        own = authored.ids(self._database)
        found = {k: self.find(k).title if k in own else builtin.title(k) for k in self.ids()}
        counts = Counter(found.values())
        return {k: f"{title} ({k})" if counts[title] > 1 else title for k, title in found.items()}

    def find(self, scenario_id: str | None) -> Scenario:
        if scenario_id is None:
            return builtin.default()
        # A coach's own comes first, so that a built-in one added later cannot hide it.
        if text := authored.text(self._database, scenario_id):
            return _parsed(text)
        if scenario_id not in builtin.ids():
            known = ", ".join(self.ids())
            raise InputError(f"There is no scenario {scenario_id[:80]!r}. Choose from: {known}.")
        return builtin.load(scenario_id)

    def can_edit(self, scenario_id: str) -> bool:
        return scenario_id in authored.ids(self._database)

    def as_yaml(self, scenario_id: str) -> str:
        """A coach's own comes back as it was written, comments and all."""
        self._viewer.require_coach()
        return authored.text(self._database, scenario_id) or as_yaml(self.find(scenario_id))

    def add(self, text: str, source: str) -> Scenario:
        """Never replaces anything: if the id is taken, the scenario is given another."""
        self._viewer.require_coach()
        scenario = parse_scenario(text, source)
        if (free := self._free_id(scenario.id)) != scenario.id:
            scenario = scenario.model_copy(update={"id": free})
            text = as_yaml(scenario)
        authored.add(self._database, scenario.id, text)
        return scenario

    def copy(self, scenario_id: str) -> Scenario:
        original = self.find(scenario_id)
        changes = {"id": self._free_id(original.id), "title": f"{original.title[:73]} (copy)"}
        return self.add(as_yaml(original.model_copy(update=changes)), original.title)

    def replace(self, scenario_id: str, text: str, source: str, *, was: str) -> Scenario:
        """`was` is the text that the edit began from, so that nobody else's edit is overwritten."""
        self._viewer.require_coach()
        if not self.can_edit(scenario_id):
            raise InputError(f"{scenario_id!r} is built in or was removed. Edit a copy.")
        scenario = parse_scenario(text, source)
        if scenario.id != scenario_id and scenario.id in self.ids():
            raise InputError(f"{source}, id: another scenario has the id {scenario.id!r}.")
        authored.replace(self._database, scenario_id, was, scenario.id, text)
        return scenario

    def remove(self, scenario_id: str) -> None:
        """Sessions played with it keep their own copy."""
        self._viewer.require_coach()
        authored.remove(self._database, scenario_id)

    def _free_id(self, wanted: str) -> str:
        taken = self.ids()
        others = (f"{wanted[:_LONGEST_STEM]}_{number}" for number in count(2))
        return next(option for option in chain([wanted], others) if option not in taken)


@lru_cache(maxsize=64)
def _parsed(text: str) -> Scenario:
    return parse_scenario(text, "A saved scenario")
