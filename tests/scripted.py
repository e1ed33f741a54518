"""Language models that follow a script: one in process, and one behind a server on loopback."""

import json
import select
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from autogen_core import FunctionCall
from autogen_core.models import CreateResult, RequestUsage
from autogen_ext.models.replay import ReplayChatCompletionClient

from team.core.models import MODEL_INFO


def scripted(*answers):
    return ReplayChatCompletionClient(answers, model_info=MODEL_INFO)


def chooses(*specialists):
    return json.dumps({"specialists": specialists})


def calls(name, **arguments):
    call = FunctionCall(id="0", name=name, arguments=json.dumps(arguments))
    usage = RequestUsage(prompt_tokens=0, completion_tokens=0)
    return CreateResult(finish_reason="function_calls", content=[call], usage=usage, cached=False)


THINKS = "<think>Let me see"
"""As an answer: the model spends all of its tokens on thought."""
DIES = object()
"""As an answer: the server starts to reply, and drops the connection."""


class ModelServer(ThreadingHTTPServer):
    """Speaks as Ollama and as OpenAI.

    An answer is text, a call, a status, a status and its headers, raw bytes, or None to hang.
    """

    request_queue_size = 100

    def __init__(self, answers=(), models=None):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answers = list(answers)
        self.models = models or {"tiny": {"capabilities": ["tools"]}}
        self.requests, self.warm_ups = [], []
        self.closing = threading.Event()
        self.hanging, self.hung_up_on = threading.Semaphore(0), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        models = [{"name": name, "id": name, **facts} for name, facts in self.server.models.items()]
        self._send({"models": [] if self.path == "/api/ps" else models, "data": models})

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path == "/api/show":
            return self._send(self.server.models[body["model"]])
        self.server.last_path = self.path
        if 1 in (body.get("max_tokens"), body.get("options", {}).get("num_predict")):
            self.server.warm_ups.append(body)
            answer = "."
        else:
            self.server.requests.append((body, self.headers.get("Authorization")))
            answer = self.server.answers.pop(0)
        if isinstance(answer, tuple):
            return self._send({"error": "busy"}, answer[0], headers=answer[1])
        if answer is None:
            return self._hang()
        if answer is DIES:
            return self._send(b'{"message": {"role": "assistant", "content": "We hold 99', missing=100)
        if isinstance(answer, bytes):
            return self._send(answer)
        if isinstance(answer, int):
            return self._send({"error": "secret detail"}, answer)
        is_ollama = self.path == "/api/chat"
        message = {"role": "assistant", "content": answer if isinstance(answer, str) else ""}
        if not isinstance(answer, str):
            call = answer.content[0]
            function = {
                "name": call.name,
                "arguments": json.loads(call.arguments) if is_ollama else call.arguments,
            }
            message["tool_calls"] = [{"id": "0", "type": "function", "function": function}]
        choice = {
            "index": 0,
            "message": message,
            "finish_reason": "stop" if message["content"] else "tool_calls",
        }
        used = 256 * (answer is THINKS)
        usage = {"eval_count": used, "usage": {"prompt_tokens": 0, "completion_tokens": used}}
        return self._send(
            {
                "id": "0",
                "model": body["model"],
                "message": message,
                "done": True,
                "choices": [choice],
                **usage,
            }
        )

    def _hang(self):
        self.server.hanging.release()
        while not self.server.closing.is_set():
            if select.select([self.connection], [], [], 0.02)[0]:
                return self.server.hung_up_on.set()
        return None

    def _send(self, content, status=200, missing=0, headers=None):
        encoded = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(encoded) + missing))
        for header in (headers or {}).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(encoded)

    def log_message(self, *_):
        pass
