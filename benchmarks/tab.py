"""The Practice page as a browser tab has it, over Streamlit's WebSocket, with nothing drawn.

Thirty real browsers on the server's own two cores would measure the browsers.
"""

import html
import re
from contextlib import ExitStack
from urllib.parse import parse_qs

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.sync.client import connect

_PATIENCE_SECONDS = 120
# A message that is still being answered has no verdict under it.
_JUDGED = re.compile(r'<div class="said">([^<]*)</div><div class="verdict">')


class Tab:
    def __init__(self, port: int, cookie: str = "", session_id: str = "") -> None:
        self.shown: list[str] = []
        """The trainee's messages that are on the page with their verdicts."""
        self.is_over = False
        self._query = f"session={session_id}" if session_id else ""
        self._text_box = ""
        self._open = ExitStack()
        connection = connect(
            f"ws://127.0.0.1:{port}/_stcore/stream",
            additional_headers={"Cookie": cookie},
            max_size=None,
            proxy=None,
        )
        self._socket = self._open.enter_context(connection)

    @property
    def session_id(self) -> str:
        return parse_qs(self._query).get("session", [""])[0]

    def load(self) -> None:
        self._run(BackMsg())

    def start_again(self) -> None:
        self._query, self.shown = "", []
        self.load()

    def say(self, text: str) -> None:
        """Returns when the page has been drawn with the answer."""
        message = BackMsg()
        box = message.rerun_script.widget_states.widgets.add(id=self._text_box)
        box.chat_input_value.data = text
        self._run(message)

    def close(self) -> None:
        self._open.close()

    def _run(self, message: BackMsg) -> None:
        message.rerun_script.query_string = self._query
        self._socket.send(message.SerializeToString())
        while True:
            update = ForwardMsg.FromString(self._socket.recv(_PATIENCE_SECONDS, decode=False))
            kind = update.WhichOneof("type")
            if kind == "new_session":
                self.is_over = True
            elif kind == "page_info_changed":
                self._query = update.page_info_changed.query_string
            elif kind == "delta":
                self._take_in(update)
            elif (
                kind == "script_finished" and update.script_finished == update.FINISHED_SUCCESSFULLY
            ):
                return

    def _take_in(self, update: ForwardMsg) -> None:
        element = update.delta.new_element
        if element.HasField("exception"):
            raise RuntimeError("The page failed.")
        if element.HasField("chat_input"):
            self._text_box, self.is_over = element.chat_input.id, False
        if judged := _JUDGED.findall(element.html.body):
            self.shown = list(map(html.unescape, judged))
