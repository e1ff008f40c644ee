"""`empathy scenarios`"""

import json
from argparse import Namespace

from engine.scenarios.library import scenarios


def run(options: Namespace) -> None:
    listed = [{"id": item.id, "title": item.title} for item in scenarios().values()]
    if options.json:
        print(json.dumps(listed))
    else:
        print(*(f"{item['id']}\t{item['title']}" for item in listed), sep="\n")
