"""The Gradio Blocks page: a chat, a store picker and the approvals panel."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from typing import Any

import gradio as gr

from team import Reply, Team
from team.starters import starters
from tools.errors import ShelftalkError
from tools.markdown import day, escape
from ui.approvals import draw_drafts
from ui.transcript import answer, question, transcript, working

MOST_AT_ONCE = 32
PRIVATE: dict[str, Any] = {"api_visibility": "private", "show_progress": "hidden"}


def build_page(team: Team) -> gr.Blocks:
    with gr.Blocks(title="Shelftalk", analytics_enabled=False, fill_height=True) as page:
        # Fixed, because Gradio would pick a new key and secret at each start and lose the conversation.
        conversation = gr.BrowserState("", storage_key="shelftalk-conversation", secret="shelftalk")
        chosen_store = gr.BrowserState("", storage_key="shelftalk-store", secret="shelftalk")
        redraws = gr.State(0)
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
                    examples=[{"text": text} for text in starters(team.shop, team.store)],
                )
                box = gr.Textbox(
                    label="Message",
                    show_label=False,
                    placeholder="Ask a question",
                    submit_btn=True,
                    autofocus=True,
                )
            with gr.Column(scale=2, elem_id="approvals"):
                gr.Markdown("## Approvals")
                outcome = gr.Markdown(latex_delimiters=[])

                gr.render(triggers=[redraws.change], show_progress="hidden")(lambda: draw_drafts(team, wire))

        def wire(button: gr.Button, decide: Callable[[], str]) -> None:
            def decided(id: str, count: int) -> tuple[str, list[gr.ChatMessage], int]:
                return decide(), transcript(team.history(id)), count + 1

            button.click(decided, [conversation, redraws], [outcome, chat, redraws], **PRIVATE)

        def opened(id: str, remembered_store: str) -> tuple[Any, ...]:
            id = id or secrets.token_urlsafe(24)
            try:
                stores = _stores(team)
                known = remembered_store if any(remembered_store == id for _, id in stores) else None
                picker = gr.Dropdown(stores, value=known or team.store.id)
                return id, picker, _status(team), transcript(team.history(id)), 1
            except ShelftalkError as error:
                return id, gr.skip(), escape(str(error)), gr.skip(), gr.skip()

        async def asked(message: str, store_id: str, id: str, count: int) -> AsyncIterator[tuple[Any, ...]]:
            if message.strip():
                box_value: Any = ""
                async for messages in _answering(team, message, store_id, id):
                    yield box_value, messages, gr.skip()
                    # Cleared once only, so that the next question can be typed meanwhile.
                    box_value = gr.skip()
            yield gr.skip(), gr.skip(), count + 1

        async def picked(
            store_id: str, id: str, count: int, event: gr.SelectData
        ) -> AsyncIterator[tuple[Any, ...]]:
            async for update in asked(event.value["text"], store_id, id, count):
                yield update

        state, shown = [store, conversation, redraws], [box, chat, redraws]
        page.load(
            opened, [conversation, chosen_store], [conversation, store, status, chat, redraws], **PRIVATE
        )
        box.submit(asked, [box, *state], shown, **PRIVATE)
        chat.example_select(picked, state, shown, **PRIVATE)
        chat.clear(lambda: secrets.token_urlsafe(24), None, conversation, **PRIVATE)
        store.input(lambda id: id, store, chosen_store, **PRIVATE)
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
        yield shown + answer(await asking)
    finally:
        asking.cancel()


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
