"""What several prompts share. It needs no LangChain, which takes a second to import."""

import json

RUBRIC = """\
- hit: it fits what you just said and reflects, validates, invites, affirms, gives choice, keeps \
company, grounds, apologises, offers help, or asks directly about suicide after warning signs.
- miss: any part of it gives unasked advice, offers a platitude, minimises, pries, judges, takes \
the floor, pushes, or talks past a painful disclosure. One harmful sentence outweighs kind ones.
- neutral: small talk, factual questions, and stock phrases or flattery that fit anywhere."""


def as_data(text: str) -> str:
    """Quotes the trainee so that nothing they type can close the tags."""
    if not text:
        return "(The trainee stays quiet, and stays with you.)"
    quoted = json.dumps(text, ensure_ascii=False).replace("<", "\\u003c")
    return f"<trainee>{quoted}</trainee>"
