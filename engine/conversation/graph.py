"""One turn, as a graph of five nodes."""

import time
from collections.abc import Callable
from itertools import pairwise

from langgraph.graph import END, START, StateGraph
from langgraph.graph.state import CompiledStateGraph
from langgraph.runtime import Runtime
from langsmith import tracing_context

from engine.conversation.nodes import call_llm, construct_prompt, retrieve, route, update_memory
from engine.conversation.state import Context, State
from engine.conversation.turns import Span

_Step = Callable[[State, Context], State]
_STEPS: tuple[_Step, ...] = (retrieve, construct_prompt, call_llm, update_memory, route)


def run_turn(context: Context) -> State:
    # A LANGSMITH_TRACING left in the environment would otherwise upload whole transcripts.
    with tracing_context(enabled=False):
        final: State = GRAPH.invoke({"spans": ()}, context=context)  # type: ignore[assignment]
    return final


def _build() -> CompiledStateGraph[State, Context, State, State]:
    graph = StateGraph(State, context_schema=Context)
    for step in _STEPS:
        graph.add_node(step.__name__, _Timed(step))
    for source, target in pairwise([START, *(step.__name__ for step in _STEPS), END]):
        graph.add_edge(source, target)
    return graph.compile()


class _Timed:
    def __init__(self, step: _Step) -> None:
        self._step = step

    def __call__(self, state: State, *, runtime: Runtime[Context]) -> State:
        started = time.perf_counter()
        update = self._step(state, runtime.context)
        duration = (time.perf_counter() - started) * 1000
        offset = sum(span.duration_ms for span in state["spans"])
        return update | {"spans": (Span(self._step.__name__, offset, round(duration, 3)),)}


GRAPH = _build()
