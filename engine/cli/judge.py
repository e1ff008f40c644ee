"""`empathy judge`: one line out for each row in, in constant memory."""

import json
from argparse import Namespace

from engine.conversation.assessment import Assessment
from engine.conversation.message import storable, typed_message
from engine.conversation.reading import MessageJudge
from engine.conversation.skills import Quality
from engine.errors import InputError
from engine.exports.documents import Document, judgement_document
from engine.judge.cohort_judge import CohortJudge
from engine.judge.local import LocalJudge
from engine.settings import load_settings
from engine.store.database import Database
from engine.store.engines import DATABASE_FILE
from engine.text_files import numbered_lines, open_text

MAX_ROW_LENGTH = 100_000


def run(options: Namespace) -> None:
    with open_text(options.file) as file:
        judge = _judge_in_use()
        for number, line in numbered_lines(file, MAX_ROW_LENGTH):
            print(json.dumps(_judged(judge, number, line)), flush=True)


def _judge_in_use() -> MessageJudge:
    """Judging stores nothing, so it is no reason to make a database."""
    settings = load_settings()
    has_database = settings.database_url or (settings.home / DATABASE_FILE).exists()
    return CohortJudge(Database(settings)) if has_database else LocalJudge()


def _judged(judge: MessageJudge, number: int, line: str) -> Document:
    try:
        context, text = _parse(line)
    except InputError as error:
        refused = Assessment(Quality.UNSCORED, reason=f"Line {number}: {error}")
        return judgement_document(refused, "") | {"line": number}
    return judgement_document(judge.assess(context, text), text)


def _parse(line: str) -> tuple[str, str]:
    if len(line) > MAX_ROW_LENGTH:
        raise InputError(f"A row can have at most {MAX_ROW_LENGTH:,} characters.")
    try:
        row = json.loads(line, strict=False)
    except (ValueError, RecursionError):
        raise InputError("This is not JSON. Put one whole object on each line.") from None
    fields = {key.strip().lower(): value for key, value in row.items()} if type(row) is dict else {}
    text, context = fields.get("text"), fields.get("context")
    if not isinstance(text, str) or not isinstance(context, str | None):
        raise InputError('A row needs "text", and may have "context", both as strings.')
    return storable(context or ""), typed_message(text).text
