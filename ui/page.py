"""The Gradio Blocks page: a chat, a store picker and the approvals panel."""

import asyncio
import secrets
from collections.abc import AsyncIterator

import gradio as gr

from team import Reply, Team
from team.starters import starters
from tools.errors import ShelftalkError
from tools.markdown import day, escape
from ui.access import Access
from ui.approvals import Approvals
from ui.events import DIRECT, PRIVATE, Updates
from ui.transcript import answer, question, transcript, working

MOST_AT_ONCE = 32


def build_page(access: Access) -> gr.Blocks:
    team = access.team
    with gr.Blocks(title="Shelftalk", analytics_enabled=False, fill_height=True) as page:
        # Fixed, because Gradio would pick a new key and secret at each start and lose the conversation.
        conversation = gr.BrowserState("", storage_key="shelftalk-conversation", secret="shelftalk")
        chosen_store = gr.BrowserState("", storage_key="shelftalk-store", secret="shelftalk")
        with gr.Row():
            with gr.Column(scale=5):
                gr.Markdown("# Shelftalk")
                status = gr.Markdown(elem_id="status", latex_delimiters=[])
            store = gr.Dropdown(_stores(team), label="Your store", filterable=False, scale=2)
        with gr.Row():
            with gr.Column(scale=5):
                chat = gr.Chatbot(
                    elem_id="chat",
                    show_label=False,
                    height="68vh",
                    layout="panel",
                    buttons=[],
                    latex_delimiters=[],
                    allow_tags=False,
                    placeholder="Ask about products, stock, sales, suppliers or reorders.",
                    examples=[{"text": text} for text in starters(team.desk())],
                )
                box = gr.Textbox(
                    label="Message",
                    show_label=False,
                    placeholder="Ask a question",
                    submit_btn=True,
                    autofocus=True,
                )
            with gr.Column(scale=2, elem_id="approvals"):
                approvals = Approvals(team)

        def opened(id: str, remembered_store: str) -> Updates:
            id = id or _token()
            try:
                stores = _stores(team)
                is_known = any(remembered_store == store_id for _, store_id in stores)
                return approvals.checked() | {
                    conversation: id,
                    store: gr.update(choices=stores, value=remembered_store if is_known else team.store.id),
                    status: _status(team),
                    chat: transcript(team.history(id)),
                }
            except ShelftalkError as error:
                return {conversation: id, status: escape(str(error))}

        async def asked(message: str, store_id: str, id: str) -> AsyncIterator[Updates]:
            yield {box: ""}
            if message.strip():
                async for messages in _answering(team, message, store_id, id):
                    yield {chat: messages}
                yield await asyncio.to_thread(approvals.checked)

        async def picked(store_id: str, id: str, event: gr.SelectData) -> AsyncIterator[Updates]:
            async for updates in asked(event.value["text"], store_id, id):
                yield updates

        shown = [box, chat, approvals.waiting]
        page.load(opened, [conversation, chosen_store], [conversation, store, status, *shown], **PRIVATE)
        # By default Gradio drops a message that is sent while the last is being answered.
        box.submit(asked, [box, store, conversation], shown, trigger_mode="multiple", **PRIVATE)
        chat.example_select(picked, [store, conversation], shown, **PRIVATE)
        approvals.wire(conversation, chat)
        chat.clear(_token, None, conversation, **DIRECT)
        store.input(lambda id: id, store, chosen_store, **DIRECT)
    queued: gr.Blocks = page.queue(default_concurrency_limit=MOST_AT_ONCE)
    return queued


async def _answering(team: Team, message: str, store: str, id: str) -> AsyncIterator[list[gr.ChatMessage]]:
    """Yield the chat as it should look: while the team works, and then with its reply."""
    shown = [*transcript(await asyncio.to_thread(team.history, id)), question(message)]
    loop, updates = asyncio.get_running_loop(), asyncio.Queue[Reply | None]()
    asking = asyncio.create_task(
        team.ask_async(
            message,
            store,
            id,
            on_progress=lambda so_far: loop.call_soon_threadsafe(updates.put_nowait, so_far),
        )
    )
    asking.add_done_callback(lambda _: updates.put_nowait(None))
    try:
        yield shown + working(None)
        while (so_far := await updates.get()) and not asking.done():
            yield shown + working(so_far)
        reply = await asking
        # Read again, since another message may have been answered meanwhile.
        stored = transcript(await asyncio.to_thread(team.history, id))
        yield stored if reply.agents else [*stored, question(message), *answer(reply)]
    finally:
        asking.cancel()


def _token() -> str:
    return secrets.token_urlsafe(24)


def _stores(team: Team) -> list[tuple[str, str]]:
    return [
        (store.id if store.name == store.id else f"{store.name} ({store.id})", store.id)
        for store in team.shop.stores
    ]


def _status(team: Team) -> str:
    last_sale, model = team.shop.last_sale, team.model
    parts = [
        "Demo shop: BrickMart" if team.is_demo else "Your files",
        f"sales up to {day(last_sale)}" if last_sale else "no sales file",
        f"language model: {escape(model)}" if model else "no language model (start Ollama to add one)",
    ]
    return " · ".join(parts)
