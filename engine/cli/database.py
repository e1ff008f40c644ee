"""`empathy backup`, `empathy restore` and `empathy move`"""

from argparse import Namespace

from engine import backups
from engine.settings import load_settings


def run(options: Namespace) -> None:
    settings = load_settings()
    if options.command == "backup":
        print(f"Sessions backed up to {options.file}: {backups.back_up(settings, options.file)}.")
    elif options.command == "restore":
        count, kept = backups.restore(settings, options.file, replacing=options.replace)
        places = " and ".join(map(str, kept))
        print(f"Sessions restored: {count}." + f" What was here is in {places}." * bool(kept))
    else:
        count = backups.move(settings, options.file)
        print(f"Sessions copied and checked: {count}. The SQLite file is still there.")
