"""Where traces go: to an OTLP endpoint, or to standard error. Imported only when one is wanted."""

import sys
from collections import defaultdict

from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

LONGEST_SHOWN = 120
EXPORT_SECONDS = 3


def provider(is_verbose: bool, is_exported: bool, url: str | None) -> TracerProvider:
    made = TracerProvider(resource=Resource.create({"service.name": "shelftalk"}))
    if is_exported:
        made.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(url, timeout=EXPORT_SECONDS)))
    if is_verbose:
        made.add_span_processor(Printer())
    return made


class Printer(SpanProcessor):
    """Prints each trace as a tree once its root has ended."""

    def __init__(self) -> None:
        self._children: dict[int, list[ReadableSpan]] = defaultdict(list)

    def on_end(self, span: ReadableSpan) -> None:
        if span.parent:
            self._children[span.parent.span_id].append(span)
        else:
            print(self._tree(span, indent=""), file=sys.stderr)

    def _tree(self, span: ReadableSpan, indent: str) -> str:
        milliseconds = ((span.end_time or 0) - (span.start_time or 0)) / 1e6
        facts = (f"{name}={str(value)[:LONGEST_SHOWN]!r}" for name, value in (span.attributes or {}).items())
        children = self._children.pop(span.context.span_id, []) if span.context else []
        below = (
            self._tree(child, f"{indent}  ") for child in sorted(children, key=lambda c: c.start_time or 0)
        )
        return "\n".join([f"{indent}{span.name} ({milliseconds:,.0f} ms) {' '.join(facts)}", *below])
