"""`empathy scenarios`"""

import json
import sys
from argparse import Namespace
from pathlib import Path

from engine.scenarios.files import parse_scenario
from engine.scenarios.library import Library
from engine.scenarios.plain_yaml import MAX_LENGTH
from engine.settings import load_settings
from engine.store.database import Database
from engine.text_files import read_text


def run(options: Namespace) -> None:
    library = Library(Database(load_settings()))
    if options.action == "export":
        print(library.as_yaml(options.id), end="")
    elif options.action == "import":
        print(_import(library, options.file, replacing=options.replace))
    elif options.json:
        print(json.dumps([{"id": item.id, "title": item.title} for item in library.all()]))
    else:
        print(*(f"{item.id}\t{item.title}" for item in library.all()), sep="\n")


def _import(library: Library, path: Path, *, replacing: bool) -> str:
    text = read_text(path, MAX_LENGTH)
    wanted = parse_scenario(text, path.name).id
    if replacing and wanted in library.ids():
        return library.replace(wanted, text, path.name, was=library.as_yaml(wanted)).id
    added = library.add(text, path.name).id
    if added != wanted:
        print(f"The id {wanted} is taken, so it was added as {added}.", file=sys.stderr)
    return added
