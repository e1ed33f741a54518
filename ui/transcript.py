"""A conversation as the messages of a Gradio chatbot."""

import json
from collections.abc import Iterable

import gradio as gr

from team import Reply
from team.conversations import Exchange
from tools.markdown import bullets, counted, escape


def transcript(exchanges: Iterable[Exchange]) -> list[gr.ChatMessage]:
    messages = []
    for exchange in exchanges:
        if exchange.message:
            messages.append(question(exchange.message))
        messages += answer(exchange.reply)
    return messages


def question(message: str) -> gr.ChatMessage:
    return gr.ChatMessage(escape(message), role="user")


def answer(reply: Reply) -> list[gr.ChatMessage]:
    """The answer, then the agents' steps, folded away."""
    if not reply.agents:
        return [gr.ChatMessage(str(reply))]
    title = f"Steps: {' → '.join(reply.agents)}"
    return [
        gr.ChatMessage(str(reply)),
        gr.ChatMessage(_steps(reply), metadata={"title": title, "status": "done"}),
    ]


def working(so_far: Reply | None) -> list[gr.ChatMessage]:
    """What to show until the reply is final: the facts found so far, which the guard has seen."""
    facts = [gr.ChatMessage(so_far.answer)] if so_far and so_far.status != "unclear" else []
    title = f"Working: {' → '.join(so_far.agents)}" if so_far else "Working"
    return [*facts, gr.ChatMessage("", metadata={"title": title, "status": "pending"})]


def _steps(reply: Reply) -> str:
    calls = [
        f"**{call.agent}** called {escape(f'{call.name} {json.dumps(call.arguments, ensure_ascii=False)}')}"
        + (" (no result)" if call.failed else "")
        for call in reply.tool_calls
    ]
    source = "from the cache" if reply.cached else counted(reply.model_calls, "language-model call")
    return bullets([*calls, f"Stopped: {reply.stop_reason}", f"{reply.seconds:.2f} s, {source}"])
