"""Traces as a real OTLP receiver on loopback gets them."""

import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.scripted import calls, chooses, scripted

TEA = "How many green tea do we have?"


class Receiver(HTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.spans, self.received, self.status = [], b"", 200

    def tree(self):
        """Each span's name, after its parent's."""
        names = {span.span_id: span.name for span in self.spans}
        return {(names.get(span.parent_span_id), span.name) for span in self.spans}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if self.path == "/v1/traces":
            self.server.received += body
            for resource in ExportTraceServiceRequest.FromString(body).resource_spans:
                self.server.spans += [span for scope in resource.scope_spans for span in scope.spans]
        self.send_response(self.server.status)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    with Receiver() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_a_question_is_one_trace_of_selection_agents_tools_model_calls_and_guard(new_team, receiver):
    model = scripted(chooses("product"), calls("find_product_by_sku", skus=["TEA-014"]), "")
    with new_team(client=model, reader="model", trace_url=f"{receiver.url}/v1/traces") as team:
        reply = team.ask("Tell me about TEA-014")

    assert len({span.trace_id for span in receiver.spans}) == 1
    assert receiver.tree() == {
        (None, "question"),
        ("question", "selection"),
        ("selection", "model"),
        ("question", "agent product"),
        ("agent product", "model"),
        ("agent product", "tool find_product_by_sku"),
        ("question", "agent guard"),
        ("agent guard", "guard"),
    }
    assert [span.name for span in receiver.spans].count("model") == reply.model_calls
    assert b"TEA-014" not in receiver.received


@pytest.mark.parametrize("with_text", [False, True])
def test_words_are_sent_only_when_asked_for_even_with_verbose(new_team, receiver, with_text):
    with new_team(trace_url=receiver.url, trace_text=with_text, verbose=True) as team:
        team.ask(TEA)
        team.ask("Do we sell zeppelins?")

    assert len({span.trace_id for span in receiver.spans}) == 2
    for words in (b"green tea", b"10 on hand", b"TEA-014", b"zeppelins"):
        assert (words in receiver.received) == with_text


def test_a_command_sends_its_trace_to_the_standard_endpoint_before_it_exits(receiver, files, monkeypatch):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", receiver.url)
    monkeypatch.setenv("OTEL_SERVICE_NAME", "north-branch")
    command = "import sys, ui.cli; sys.exit(ui.cli.main(sys.argv[1:]))"

    subprocess.run([sys.executable, "-c", command, "ask", TEA, "--data", files], check=True)

    assert (None, "question") in receiver.tree()
    assert b"north-branch" in receiver.received


def test_a_receiver_that_fails_costs_no_answer(new_team, receiver):
    receiver.status = 400
    with new_team(trace_url=receiver.url) as team:
        assert "10 on hand" in team.ask(TEA).answer
    assert receiver.spans


def test_a_failed_question_is_marked_as_an_error(new_team, receiver):
    with new_team(trace_url=receiver.url, reader="model") as team:
        assert team.ask(TEA).status == "error"

    [root] = [span for span in receiver.spans if span.name == "question"]
    assert root.status.code == root.status.STATUS_CODE_ERROR


def test_verbose_prints_the_tree_with_why_each_agent_was_chosen(new_team, capsys):
    new_team(verbose=True).ask(TEA)

    lines = capsys.readouterr().err.splitlines()
    [agent] = [line for line in lines if line.startswith("  agent inventory")]
    assert "the reader chose" in agent
    assert lines[lines.index(agent) + 1].startswith("    tool ")
