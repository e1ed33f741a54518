"""Where traces go: to an OTLP endpoint, or to standard error. Imported only when one is wanted."""

import os
import sys
from urllib.parse import urlsplit

from opentelemetry.context import Context
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

LONGEST_SHOWN = 120
EXPORT_SECONDS = 3


def provider(is_verbose: bool, is_exported: bool, url: str | None) -> TracerProvider:
    name = os.environ.get("OTEL_SERVICE_NAME") or "shelftalk"
    made = TracerProvider(resource=Resource.create({"service.name": name}))
    if url and not urlsplit(url).path.strip("/"):
        url = f"{url.rstrip('/')}/v1/traces"
    if is_exported:
        made.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(url, timeout=EXPORT_SECONDS)))
    if is_verbose:
        made.add_span_processor(Printer())
    return made


class Printer(SpanProcessor):
    """Prints each trace as a tree once its root has ended."""

    def __init__(self) -> None:
        self._open: dict[int, list[ReadableSpan]] = {}

    def on_start(self, span: ReadableSpan, parent_context: Context | None = None) -> None:
        if not span.parent:
            self._open[_trace_id(span)] = []

    def on_end(self, span: ReadableSpan) -> None:
        if span.parent:
            # A chat that was abandoned outlives its root, and its spans must not pile up.
            self._open.get(_trace_id(span), []).append(span)
        else:
            spans = sorted(self._open.pop(_trace_id(span)), key=lambda each: each.start_time or 0)
            print(_tree(span, spans, indent=""), file=sys.stderr)


def _trace_id(span: ReadableSpan) -> int:
    return span.context.trace_id if span.context else 0


def _tree(span: ReadableSpan, spans: list[ReadableSpan], indent: str) -> str:
    milliseconds = ((span.end_time or 0) - (span.start_time or 0)) / 1e6
    facts = [f"{name}={str(value)[:LONGEST_SHOWN]!r}" for name, value in (span.attributes or {}).items()]
    facts += [] if span.status.is_ok else [f"failed={span.status.description}"]
    below = (_tree(child, spans, f"{indent}  ") for child in spans if child.parent == span.context)
    return "\n".join([f"{indent}{span.name} ({milliseconds:,.0f} ms) {' '.join(facts)}", *below])
