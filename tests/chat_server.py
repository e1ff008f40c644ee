"""An OpenAI-compatible server on loopback that gives the answers a test has queued."""

import json
import threading
import time
from collections.abc import Iterable
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Answer:
    text: str = ""
    status: int = 200
    field: str = "content"
    finish: str | None = "stop"
    delay: float = 0
    gate: threading.Event | None = None
    """If given, the second half is held back until it is set."""
    raw: Iterable[bytes] | None = None
    """If given, it is the whole body."""
    promised: int | None = None
    """Its length in the headers."""


def turn_result(**changes):
    result = {
        "observation": "You gave him room.",
        "emotion_assessment": {"valence": 0.2, "arousal": 0.3, "label": "kind"},
        "empathy_quality": "hit",
        "trust_shift": 0.1,
        "npc_internal_mood": "open",
        "response": "*He nods.* Appreciate that.",
        "should_end_turn": False,
        "next_step": "continue",
    }
    return Answer(json.dumps(result | changes))


class ChatServer(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers = []
        self.requests = []
        self.models = ["gpt-4o-mini"]
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A client that timed out has hung up, which is what those tests want."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._start(200, "application/json")
        self.wfile.write(json.dumps({"data": [{"id": m} for m in self.server.models]}).encode())

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append(json.loads(body))
        answer = self.server.answers.pop(0) if self.server.answers else Answer(status=500)
        time.sleep(answer.delay)
        if answer.status != 200:
            self._start(answer.status, "application/json")
            error = {"message": f"Refused {self.headers['Authorization']}"}
            self.wfile.write(json.dumps({"error": error}).encode())
            return
        if answer.raw is not None:
            self._start(200, "text/event-stream", length=answer.promised)
            for part in answer.raw:
                self.wfile.write(part)
                time.sleep(0.05)
            return
        self._start(200, "text/event-stream")
        self._chunk({"role": "assistant"})
        for start in range(0, len(answer.text), 7):
            if answer.gate and start > len(answer.text) / 2:
                answer.gate.wait(60)
            self._chunk({answer.field: answer.text[start : start + 7]})
        if answer.finish:
            self._chunk({}, answer.finish)
            usage = {"prompt_tokens": 700, "completion_tokens": 40, "total_tokens": 740}
            self._event({"choices": [], "usage": usage})
            self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *arguments):
        pass

    def _start(self, status, content_type, length=None):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("retry-after-ms", "1")
        if length:
            self.send_header("Content-Length", str(length))
        self.end_headers()

    def _chunk(self, delta, finish=None):
        self._event({"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})

    def _event(self, fields):
        event = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": "m"} | fields
        self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())
