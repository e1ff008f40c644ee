"""A stand-in chat server that streams one answer at a steady pace, and times itself."""

import json
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

TOKENS_A_SECOND = 200
_CHARACTERS_A_TOKEN = 4
_REPLY = "*He looks down the road.* It's usually late on a day like this. I don't mind the wait."
_RESULT = {
    "observation": "You left him room, and did not ask for anything.",
    "emotion_assessment": {"valence": 0.2, "arousal": 0.3, "label": "calm"},
    "empathy_quality": "neutral",
    "trust_shift": 0.0,
    "npc_internal_mood": "cautious",
    "response": _REPLY,
    "should_end_turn": False,
    "next_step": "continue",
}


class PacedModel(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.seconds_spent = 0.0
        """From having each request to sending its last byte."""
        Thread(target=self.serve_forever, daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    server: PacedModel
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        started = time.perf_counter()
        answer = json.dumps(_RESULT) if "response_format" in request else _REPLY
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for start in range(0, len(answer), _CHARACTERS_A_TOKEN):
            time.sleep(1 / TOKENS_A_SECOND)
            self._send(answer[start : start + _CHARACTERS_A_TOKEN], None)
        self.server.seconds_spent += time.perf_counter() - started
        self._send("", "stop")
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *_: object) -> None:
        pass

    def _send(self, text: str, finish: str | None) -> None:
        choice = {
            "index": 0,
            "delta": {"role": "assistant", "content": text},
            "finish_reason": finish,
        }
        event = {
            "id": "1",
            "object": "chat.completion.chunk",
            "model": "paced",
            "choices": [choice],
        }
        self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())
