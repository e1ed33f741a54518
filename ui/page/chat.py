"""The Chat tab: what needs attention today, and the conversation."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

import pandas as pd

from team import Reply
from team.conversations import Exchange
from team.core.reply import ToolCall
from tools.errors import ShelftalkError
from tools.functions.inventory import needs_attention
from tools.functions.review import PINNABLE, pin_call
from tools.orders.worklists import gaps
from tools.review import pins
from tools.text.spreadsheets import as_csv
from ui.page.actions import Asker, Download, Update
from ui.page.rendering import macros, markdown
from ui.page.starters import starters


def transcript(asker: Asker) -> Update:
    exchanges, kept = asker.team.history(asker.conversation), pins.pins(asker.desk)
    pinned = {each.id for each in exchanges if _is_pinned(asker, each.reply, kept)}
    return Update(macros("chat").transcript(asker.shop, exchanges, pinned))


def today(asker: Asker) -> Update:
    if asker.shop.tables.inventory.empty:
        return Update(macros("chat").today(asker, None, None))
    return Update(macros("chat").today(asker, needs_attention(asker.desk), gaps(asker.desk, "")))


def examples(asker: Asker) -> Update:
    return Update(macros("chat").examples(starters(asker.desk)))


async def ask(asker: Asker, message: str) -> Update:
    asker.visit.throttle()
    conversation = await asyncio.to_thread(lambda: asker.conversation)
    asked_at = datetime.now(UTC)

    def report(so_far: Reply) -> None:
        asker.job.tell(macros("chat").working(so_far))

    asking = asker.job.start(
        asker.team.ask_async(message, asker.desk.home.id, conversation, asker.visit.user, report)
    )
    await asyncio.wait([asking])
    if asking.cancelled():
        await asker.team.settle(conversation)
        return await asyncio.to_thread(_stopped, asker, message, asked_at)
    return await asyncio.to_thread(answered, asker, message, asking.result(), asked_at)


def rate(asker: Asker, id: int, is_liked: bool | None) -> Update:
    asker.team.conversations.rate(asker.conversation, id, is_liked)
    return Update(macros("chat").rating(id, is_liked))


def download(asker: Asker, id: int, kind: Literal["csv", "excel"] = "csv") -> Update:
    reply = _exchange(asker, id).reply
    frames = asker.team.frames(reply)
    # A forecast's chart, unlike a ranking's, holds figures that its table does not.
    cells = {cell for frame in frames for column in frame.select_dtypes("number") for cell in frame[column]}
    lines = [chart.points() for chart in reply.charts if chart.kind == "line" or not frames]
    frames += [pd.DataFrame(points) for points in lines if any(each["y"] not in cells for each in points)]
    if not frames:
        raise ShelftalkError("That answer has no table to download. Ask again for today's figures.")
    if kind == "excel":
        return Update(downloads=[Download.excel(f"answer-{id}", frames)])
    return Update(
        downloads=[Download.csv(f"answer-{id}-{at}", as_csv(frame)) for at, frame in enumerate(frames, 1)]
    )


def pin(asker: Asker, id: int) -> Update:
    exchange = _exchange(asker, id)
    for call in _pinnable(exchange.reply):
        pin_call(asker.desk, exchange.message, call.name, call.arguments)
    return Update(macros("chat").pin(id, True), ["review"], notice=markdown("Pinned to the Review tab."))


def unpin(asker: Asker, id: int) -> Update:
    calls = _pinnable(_exchange(asker, id).reply)
    for each in pins.pins(asker.desk):
        if any(each.is_of(call.name, call.arguments, asker.desk.home.id) for call in calls):
            pins.unpin(asker.desk, each.id)
    return Update(macros("chat").pin(id, False), ["review"], notice=markdown("Unpinned."))


def _is_pinned(asker: Asker, reply: Reply, kept: list[pins.Pin]) -> bool:
    calls = _pinnable(reply)
    return bool(calls) and all(
        any(each.is_of(call.name, call.arguments, asker.desk.home.id) for each in kept) for call in calls
    )


def _exchange(asker: Asker, id: int) -> Exchange:
    for exchange in asker.team.history(asker.conversation):
        if exchange.id == id:
            return exchange
    raise ShelftalkError("That answer is no longer kept. Ask again.")


def _pinnable(reply: Reply) -> list[ToolCall]:
    return [call for call in reply.tool_calls if call.name in PINNABLE and not call.failed]


def _stored(asker: Asker, message: str, asked_at: datetime) -> Exchange | None:
    latest = asker.team.conversations.history(asker.conversation, 1)
    return next((each for each in latest if each.message == message and each.at >= asked_at), None)


def _stopped(asker: Asker, message: str, asked_at: datetime) -> Update:
    """A message that had changed something is answered all the same."""
    if not (stored := _stored(asker, message, asked_at)):
        return Update(macros("chat").stopped(message), stale=["approvals", "today"])
    update = answered(asker, message, stored.reply, asked_at)
    return replace(update, notice=markdown("It was too late to stop. The answer says what was done."))


def answered(asker: Asker, message: str, reply: Reply, asked_at: datetime) -> Update:
    # A message that was refused at the door is not stored, and so cannot be rated.
    id = stored.id if (stored := _stored(asker, message, asked_at)) else None
    tools = asker.team.roster.tools
    has_written = any(not tools[call.name].is_repeatable for call in reply.tool_calls if call.name in tools)
    is_pinned = bool(_pinnable(reply)) and _is_pinned(asker, reply, pins.pins(asker.desk))
    html = macros("chat").exchange(asker.shop, message, reply, id, is_pinned=is_pinned)
    return Update(html, ["approvals", "today"] if has_written else [])


ACTIONS = [transcript, today, examples, ask, rate, download, pin, unpin]
