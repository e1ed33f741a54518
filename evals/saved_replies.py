"""An OpenAI-compatible server on loopback that gives saved replies, and keeps the requests that have none."""

import hashlib
import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread
from typing import Any, Self

from team.core.roster import NOTHING


class SavedReplies(HTTPServer):
    """A reply is a line with its request's `id`, and `content`, or `calls` with `name` and `arguments`."""

    def __init__(self, path: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        lines = path.read_text("utf-8").splitlines() if path.exists() else []
        self._replies = {reply["id"]: reply for reply in map(json.loads, filter(str.strip, lines))}
        self._unanswered: dict[str, dict[str, Any]] = {}

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def message(self, body: dict[str, Any]) -> dict[str, Any]:
        request: dict[str, Any] = {
            key: body[key] for key in ("messages", "tools", "response_format") if key in body
        }
        is_warm_up = body.get("max_tokens") == 1
        if not (reply := self._replies.get(_id(request))) and not is_warm_up:
            self._unanswered[_id(request)] = request
        reply = reply or {"content": NOTHING}
        calls = [
            {"id": "0", "type": "function", "function": call | {"arguments": json.dumps(call["arguments"])}}
            for call in reply.get("calls", [])
        ]
        return {"role": "assistant", "content": reply.get("content"), "tool_calls": calls}

    def write_unanswered(self, path: Path) -> int:
        """Requests that differ only in their last message follow one line with all that they share."""
        groups: dict[str, list[dict[str, Any]]] = {}
        for id, request in self._unanswered.items():
            *start, last = request["messages"]
            shared = request | {"messages": start}
            groups.setdefault(_id(shared), [{"shared": shared}]).append({"id": id, "message": last})
        lines = [json.dumps(line, ensure_ascii=False) for group in groups.values() for line in group]
        path.write_text("".join(f"{line}\n" for line in lines), "utf-8")
        return len(self._unanswered)


class _Handler(BaseHTTPRequestHandler):
    server: SavedReplies

    def do_POST(self) -> None:
        message = self.server.message(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        choice = {"message": message, "finish_reason": "tool_calls" if message["tool_calls"] else "stop"}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"model": "saved", "choices": [choice]}).encode())

    def log_message(self, format: str, *args: Any) -> None:
        """There is one request for each message."""


def _id(request: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(request, sort_keys=True).encode()).hexdigest()[:8]
