"""`empathy export`"""

import json
import sys
from argparse import Namespace

from engine.documents import session_document, write_csv
from engine.record_book import RecordBook, Selection
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore


def run(options: Namespace) -> None:
    book = RecordBook(SessionStore(Database(load_settings())))
    documents = [session_document(item) for item in book.evaluations(Selection(sealed_too=True))]
    if options.format == "csv":
        write_csv(documents, sys.stdout)
    else:
        print(json.dumps(documents, indent=2))
