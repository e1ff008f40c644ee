"""Turns a committed turn into spans. Sending them is left to a thread that nothing waits for."""

import atexit
import logging
import time
from collections.abc import Sequence
from threading import Event, Thread
from typing import Any
from urllib.parse import urlsplit

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExportResult
from opentelemetry.trace import set_span_in_context

from engine.conversation.assessment import Assessment, Judge
from engine.conversation.records import Session
from engine.conversation.turns import Trace, Turn
from engine.scoring.evaluation import WHOLE, Score
from engine.tracing.collectors import Collector

_Attributes = dict[str, Any]
_NANOSECONDS_IN_A_MS = 1_000_000
_SECONDS_AT_EXIT = 2
_NODE_KINDS = {"retrieve": "retriever", "construct_prompt": "prompt", "call_llm": "llm"}
_JUDGED_IN = {Judge.LOCAL: "retrieve", Judge.MODEL: "call_llm"}


class _Exporter(OTLPSpanExporter):
    """Says once that traces are being lost, in place of the library's line for every retry."""

    def __init__(self, collector: Collector) -> None:
        super().__init__(collector.url, headers=dict(collector.headers))
        logging.getLogger("opentelemetry").setLevel(logging.CRITICAL)
        self._host = urlsplit(collector.url).hostname
        self._is_failing = False

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        result = super().export(spans)
        was_failing, self._is_failing = self._is_failing, result is SpanExportResult.FAILURE
        if self._is_failing and not was_failing:
            problem = "The collector at %s is not taking traces. Check its address and key."
            logging.getLogger(__name__).warning(problem, self._host)
        return result


class Tracer:
    """No span names a trainee, and none holds anything said unless `with_text`."""

    def __init__(self, collector: Collector, *, with_text: bool) -> None:
        self._with_text = with_text
        resource = Resource.create({"service.name": "empathy-engine"})
        self._provider = TracerProvider(resource=resource, shutdown_on_exit=False)
        self._provider.add_span_processor(
            BatchSpanProcessor(_Exporter(collector), schedule_delay_millis=1000)
        )
        self._tracer = self._provider.get_tracer("engine")
        # On a thread of its own, or a dead collector would hold up the exit for half a minute.
        # It starts now because Python starts no thread once it is exiting.
        self._is_closing = Event()
        self._closer = Thread(target=self._shut_down_when_asked, daemon=True)
        self._closer.start()
        atexit.register(self.close)

    def close(self) -> None:
        """Sends what is waiting, if that can be done soon."""
        atexit.unregister(self.close)
        self._is_closing.set()
        self._closer.join(_SECONDS_AT_EXIT)

    def turn(self, session: Session, turn: Turn, trace: Trace) -> None:
        whole_ms = sum(span.duration_ms for span in trace.spans)
        start = time.time_ns() - _ns(whole_ms)
        standing = turn.standing
        facts = {
            "empathy.turn": turn.number,
            "empathy.voice": trace.voice,
            "empathy.trust": standing.trust,
            "empathy.openness": standing.openness,
            "empathy.mood": standing.mood,
            "empathy.end_reason": session.end_reason,
            "empathy.engine_ms": turn.engine_ms,
        }
        said = self._text(turn.text, turn.reply)
        root = self._span(
            "turn",
            None,
            start,
            whole_ms,
            _about(session) | facts | _verdict(turn.assessment) | said,
        )
        for node in trace.spans:
            attributes: _Attributes = {"langsmith.span.kind": _NODE_KINDS.get(node.name, "chain")}
            if node.name == "call_llm":
                attributes = attributes | self._generation(trace)
            begins = start + _ns(node.start_ms)
            parent = self._span(node.name, root, begins, node.duration_ms, attributes)
            for opinion in trace.opinions:
                if _JUDGED_IN[opinion.judge] == node.name:
                    heard = self._text(turn.text, opinion.reason or opinion.quality)
                    name = f"{opinion.judge}_judge"
                    self._span(name, parent, begins, node.duration_ms, _verdict(opinion) | heard)

    def grade(self, score: Score) -> None:
        start = time.time_ns() - _ns(score.milliseconds[WHOLE])
        facts = {
            "empathy.grade": score.grade.letter,
            "empathy.overall": score.overall.value,
            "empathy.technique": score.technique,
            "empathy.points": score.points,
        }
        root = self._span(
            "grade", None, start, score.milliseconds[WHOLE], _about(score.session) | facts
        )
        for factor, worked in score.factors.items():
            working = {"empathy.value": worked.value, "empathy.working": worked.working}
            self._span(factor.value, root, start, score.milliseconds[factor], working)
            start += _ns(score.milliseconds[factor])

    def _shut_down_when_asked(self) -> None:
        self._is_closing.wait()
        self._provider.shutdown()

    def _generation(self, trace: Trace) -> _Attributes:
        return {
            "gen_ai.request.model": trace.voice.partition("(")[2].removesuffix(")") or trace.voice,
            "gen_ai.usage.input_tokens": trace.input_tokens,
            "gen_ai.usage.output_tokens": trace.output_tokens,
            "empathy.stood_in": trace.stood_in,
            **self._text(trace.prompt, trace.raw_output),
        }

    def _text(self, given: str, answer: str) -> dict[str, str]:
        return {"gen_ai.prompt": given, "gen_ai.completion": answer} if self._with_text else {}

    def _span(
        self, name: str, parent: Context | None, start: int, ms: float, attributes: _Attributes
    ) -> Context:
        known = {
            key: str(value) if isinstance(value, str) else value
            for key, value in attributes.items()
            if value is not None
        }
        span = self._tracer.start_span(
            name, parent or Context(), attributes=known, start_time=start
        )
        span.end(start + _ns(ms))
        return set_span_in_context(span)


def _about(session: Session) -> _Attributes:
    return {
        # Opik and LangSmith each gather a conversation by their own key.
        "thread_id": session.id,
        "langsmith.metadata.thread_id": session.id,
        "langsmith.span.kind": "chain",
        "empathy.scenario": session.scenario.id,
        "empathy.assessment": session.assessment,
    }


def _verdict(opinion: Assessment) -> _Attributes:
    return {
        "empathy.quality": opinion.quality,
        "empathy.confidence": opinion.confidence,
        "empathy.skills": list(map(str, opinion.skills)),
        "empathy.flags": list(map(str, opinion.flags)),
        "empathy.decided_by": opinion.judge,
    }


def _ns(milliseconds: float) -> int:
    return round(milliseconds * _NANOSECONDS_IN_A_MS)
