"""`empathy export`"""

import json
import sys
from argparse import Namespace

from engine.documents import session_document, write_csv
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.sessions import SessionStore


def run(options: Namespace) -> None:
    sessions = SessionStore(Database(load_settings())).all()
    documents = [session_document(session) for session in sessions]
    if options.format == "csv":
        write_csv(documents, sys.stdout)
    else:
        print(json.dumps(documents, indent=2))
