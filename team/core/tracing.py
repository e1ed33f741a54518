"""One OpenTelemetry trace for each message. Nobody's words go into it unless that is asked for."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from opentelemetry.context import Context
from opentelemetry.trace import NoOpTracer, Span, StatusCode, Tracer, set_span_in_context

from team.core.settings import CoreSettings

_enclosing: ContextVar[Span | None] = ContextVar("enclosing", default=None)


class Tracing:
    """Has a provider of its own, since AutoGen's spans on the global one would hold whole messages."""

    def __init__(self, settings: CoreSettings) -> None:
        self._with_text = settings.trace_text or (settings.verbose and not _is_exported(settings))
        self._tracer: Tracer = NoOpTracer()
        self._provider = None
        if settings.verbose or _is_exported(settings):
            from team.core.trace_export import provider

            self._provider = provider(settings.verbose, _is_exported(settings), settings.trace_url)
            self._tracer = self._provider.get_tracer("shelftalk")

    @contextmanager
    def trace(self, name: str) -> Iterator["Trace"]:
        with self._tracer.start_span(
            name, Context(), record_exception=False, set_status_on_exception=False
        ) as root:
            trace = Trace(self._tracer, root, self._with_text)
            try:
                yield trace
            finally:
                trace.end_floor()
                if getattr(root, "attributes", {}).get("status") == "error":
                    root.set_status(StatusCode.ERROR)

    def close(self) -> None:
        if self._provider:
            self._provider.shutdown()


class Trace:
    """Parents are given outright, because AutoGen runs each agent in a task of its own."""

    def __init__(self, tracer: Tracer, root: Span, with_text: bool) -> None:
        self.root = root
        self._tracer = tracer
        self._with_text = with_text
        self._floor: Span | None = None

    def give_floor(self, agent: str, reason: str) -> None:
        """Start an agent's span. What happens until the next agent's belongs to it."""
        self.end_floor()
        self._floor = self._start(f"agent {agent}", {"gen_ai.agent.name": agent, "reason": reason})

    def end_floor(self) -> None:
        if self._floor:
            self._floor.end()
        self._floor = None

    @contextmanager
    def span(self, name: str, **attributes: Any) -> Iterator[Span]:
        span = self._start(name, attributes)
        entered = _enclosing.set(span)
        try:
            yield span
        except BaseException as error:
            span.set_status(StatusCode.ERROR, type(error).__name__)
            raise
        finally:
            _enclosing.reset(entered)
            span.end()

    def add_text(self, span: Span, **texts: str) -> None:
        if self._with_text:
            span.set_attributes({f"{name}.value": text for name, text in texts.items()})

    def _start(self, name: str, attributes: dict[str, Any]) -> Span:
        parent = _enclosing.get() or self._floor or self.root
        return self._tracer.start_span(name, set_span_in_context(parent), attributes=attributes)


def _is_exported(settings: CoreSettings) -> bool:
    standard = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
    return bool(settings.trace_url) or any(map(os.environ.get, standard))
