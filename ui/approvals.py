"""The panel where a person decides drafts. It is filled from the database, so it survives a restart."""

from functools import partial

import gradio as gr

from team import Team
from tools.decisions import Decision
from tools.errors import ShelftalkError
from tools.markdown import bullets, counted, paragraphs
from tools.orders import Order, Status
from ui.events import DIRECT, Updates
from ui.transcript import transcript

MOST_CARDS = 12


class Card:
    def __init__(self, team: Team) -> None:
        self._team = team
        with gr.Column(elem_classes="draft", visible=False) as self._frame:
            self._text = gr.Markdown(latex_delimiters=[])
            # Kept in the browser beside the text, so that a decision is about what is on screen.
            self._seen = gr.Textbox(visible="hidden")
            with gr.Row() as self._buttons:
                self._decisions: dict[Decision, gr.Button] = {
                    "approve": gr.Button("Approve", variant="primary", min_width=80),
                    "reject": gr.Button("Reject", min_width=80),
                }
        self.parts = [self._frame, self._text, self._seen, self._buttons]

    def wire(self, conversation: gr.BrowserState, chat: gr.Chatbot) -> None:
        def decided(decision: Decision, seen: str, id: str) -> Updates:
            return self._decide(decision, seen) | {chat: transcript(self._team.history(id))}

        for decision, button in self._decisions.items():
            button.click(
                partial(decided, decision), [self._seen, conversation], [*self.parts, chat], **DIRECT
            )

    def showing(self, order: Order | None, note: str = "") -> Updates:
        if order is None:
            return {self._frame: gr.update(visible=False), self._seen: ""}
        is_waiting = order.status == Status.PENDING
        return {
            self._frame: gr.update(visible=True),
            self._text: paragraphs(note, self._describe(order) if is_waiting else ""),
            self._seen: f"{order.id} {order.revision}",
            self._buttons: gr.update(visible=is_waiting),
        }

    def _decide(self, decision: Decision, seen: str) -> Updates:
        """The outcome stays on this card. If the next draft moved up, a double click would decide it too."""
        id, revision = seen.split()
        try:
            outcome = self._team.decide(id, decision, int(revision)).answer
        except ShelftalkError as error:
            outcome = f"**Not done.** {error}"
        return self.showing(self._team.order(id), note=outcome.partition("\n")[0])

    def _describe(self, draft: Order) -> str:
        shop = self._team.shop
        lines = (
            f"**{counted(line.quantity, 'unit')}** of {line.label}"
            + (f", {shop.money(line.cost)}" if line.cost is not None else "")
            + f". {line.reason}"
            for line in draft.lines
        )
        return paragraphs(f"**{draft.id}**: {draft.summary(shop)}", bullets(lines))


class Approvals:
    """A fixed set of cards, because `gr.render` cannot be `DIRECT`."""

    def __init__(self, team: Team) -> None:
        self._team = team
        gr.Markdown("## Approvals")
        self._cards = [Card(team) for _ in range(MOST_CARDS)]
        self._footer = gr.Markdown()
        self.waiting = gr.State()
        """Which drafts wait. The cards are filled again only when it changes."""

    def wire(self, conversation: gr.BrowserState, chat: gr.Chatbot) -> None:
        parts = [self._footer, *(part for card in self._cards for part in card.parts)]
        self.waiting.change(self._filled, None, parts, **DIRECT)
        for card in self._cards:
            card.wire(conversation, chat)

    def checked(self) -> Updates:
        return {self.waiting: [(draft.id, draft.revision) for draft in self._team.orders(Status.PENDING)]}

    def _filled(self) -> Updates:
        drafts = self._team.orders(Status.PENDING)[::-1]
        older = len(drafts) - MOST_CARDS
        footer = f"{counted(older, 'older draft')} not shown. Decide these, then reload." if older > 0 else ""
        updates: Updates = {self._footer: footer if drafts else "No drafts are waiting. Ask for a reorder."}
        for at, card in enumerate(self._cards):
            updates |= card.showing(drafts[at] if at < len(drafts) else None)
        return updates
