"""Where a coach adds their own guidance, for the coaching to cite."""

import streamlit as st

from engine.errors import EmpathyError
from engine.markup import tag
from engine.scenarios import builtin
from engine.ui.display import notice, put, safely
from engine.ui.frame import MOST_UPLOAD_MB
from engine.ui.identity import services


def show() -> None:
    practice = services().practice
    put(
        tag(
            "p",
            "Add your own notes, as Markdown or text. From then on, the coaching after a session "
            "quotes the paragraph that bears most on it, and names the file.",
        ),
        tag("p.small.soft", f"They are kept in {practice.guidance.folder}. Edits there count too."),
    )
    with st.form("guidance", clear_on_submit=True, border=False):
        uploads = st.file_uploader(
            "Guidance files", accept_multiple_files=True, max_upload_size=MOST_UPLOAD_MB
        )
        if st.form_submit_button("Add", type="primary"):
            for upload in uploads:
                try:
                    practice.guidance.add(upload.name, upload.getvalue())
                except EmpathyError as error:
                    notice(str(error))
            with st.spinner("Reading it\u2026"):
                practice.prepare(builtin.default())
    for file in practice.guidance.files():
        with st.container(horizontal=True, vertical_alignment="center", border=True):
            state = file.problem or f"Passages: {len(file.passages)}."
            put(tag("b", file.name), tag("div.small.soft", state))
            with st.popover("Remove", key=f"ask_{file.name}"):
                st.button(
                    "Delete this file",
                    key=f"remove_{file.name}",
                    on_click=safely(practice.guidance.remove),
                    args=(file.name,),
                )
