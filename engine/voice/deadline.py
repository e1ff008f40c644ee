"""A limit on a whole answer. The client's own is for each read, which a trickle never reaches."""

import time
from collections.abc import Iterator

import httpx2
import openai


def client_that_gives_up_after(seconds: float) -> httpx2.Client:
    def limit(response: httpx2.Response) -> None:
        if isinstance(response.stream, httpx2.SyncByteStream):
            response.stream = _Limited(response.stream, time.monotonic() + seconds)

    return openai.DefaultHttpxClient(event_hooks={"response": [limit]})


class _Limited(httpx2.SyncByteStream):
    def __init__(self, stream: httpx2.SyncByteStream, deadline: float) -> None:
        self._stream = stream
        self._deadline = deadline

    def __iter__(self) -> Iterator[bytes]:
        for chunk in self._stream:
            if time.monotonic() > self._deadline:
                raise httpx2.ReadTimeout("The answer did not end.")
            yield chunk

    def close(self) -> None:
        self._stream.close()
