"""Where a coach brings a transcript in, and takes the cohort's data out."""

from functools import partial

import streamlit as st

from engine.errors import InputError
from engine.importing import Choices, Importing
from engine.imports import MAX_MEGABYTES
from engine.markup import tag
from engine.ui.display import notice, put
from engine.ui.frame import REVIEW_PAGE
from engine.ui.identity import services
from engine.ui.record_frame import download, link, named

_TRAINING_DATA = {
    "chat": "Chat, for OpenAI or TRL",
    "openai-preference": "Preferences, for OpenAI",
    "trl-preference": "Preferences, for TRL",
    "trl-unpaired": "Unpaired, for TRL",
}
_MOST_LISTED = 20


def importing() -> None:
    put(
        tag(
            "p",
            "Bring a role-play between two people, for the same verdicts and review. It can be ",
            tag("code", "Name: text"),
            " lines, CSV with speaker and text columns, a Zoom or Teams transcript (.vtt), or JSON "
            "from this app.",
        )
    )
    upload = st.file_uploader("A transcript", max_upload_size=MAX_MEGABYTES)
    if upload is None:
        return
    service, content = Importing(services().practice), upload.getvalue()
    try:
        choices = _choices(service.speakers(content))
        if st.button("Import", type="primary", disabled=choices is None) and choices:
            bar = st.progress(0.0, "Judging each turn\u2026")
            result = service.add(content, upload.name, choices, bar.progress)
            bar.empty()
            if len(result.ids) == 1 and not result.remark:
                st.switch_page(REVIEW_PAGE, query_params={"session": result.ids[0]})
            _list(result.ids, result.remark)
    except InputError as error:
        notice(f"Nothing was imported. {error}")


def exporting() -> None:
    service = services().exporting
    put(tag("p.soft", "A message that paused a scene for distress is in none of these."))
    st.header("For a spreadsheet", anchor=False)
    with st.container(horizontal=True):
        download("One row per trainee", service.cohort_csv, "cohort.csv")
        download("One row per turn", service.turns_csv, "turns.csv")
    st.header("To import elsewhere", anchor=False)
    download("Every session, as JSON", service.sessions_json, "sessions.json")
    put(tag("p.small.soft", "A printable report of one session is at the foot of its review."))
    st.header("To train a chat model", anchor=False)
    put(tag("p.small.soft", "Your rulings, and the replies that you rated, as JSON Lines."))
    with st.container(horizontal=True):
        for form, label in _TRAINING_DATA.items():
            download(label, partial(service.training_data, form), f"{form}.jsonl")


def _choices(speakers: list[str]) -> Choices | None:
    """None until they are complete."""
    if not speakers:
        return Choices()
    first, second = st.columns(2)
    trainee = first.selectbox("Which speaker is the trainee?", speakers, None)
    store_as = second.selectbox(
        "Whose session is it?",
        [person.name for person in services().roster.trainees()],
        None,
        placeholder="The speaker's own name",
        accept_new_options=True,
        help="The trainee can read it, and your notes, when it is under their profile or address.",
    )
    partner = None
    if len(speakers) > 2:
        others = [name for name in speakers if name != trainee]
        partner = first.selectbox("Who are they talking to? The rest are left out.", others, None)
    in_role = st.checkbox("It is all in role: nothing that the trainee says is their own distress")
    is_complete = trainee and (partner or len(speakers) <= 2)
    return Choices(trainee, partner, store_as, in_role) if is_complete else None


def _list(ids: list[str], remark: str | None) -> None:
    if remark:
        notice(remark)
    sessions = map(services().coachs_book.store.get, ids[:_MOST_LISTED])
    links = (tag("div", link(named(s), "Review", session=s.id)) for s in sessions)
    put(tag("p", tag("b", f"Sessions in that file: {len(ids)}.")), links)
