"""The panel where a person decides drafts. It is filled from the database, so it survives a restart."""

from collections.abc import Callable
from functools import partial
from typing import Any

import gradio as gr

from team import Team
from tools.decisions import Decision
from tools.errors import ShelftalkError
from tools.markdown import bullets, counted, escape, paragraphs
from tools.orders import Order, Status
from tools.shop import Shop

Button = Callable[[gr.Button, Callable[[], str]], Any]
"""Wires a button to a decision, which returns the words for its outcome."""


def draw_drafts(team: Team, wire: Button) -> None:
    drafts = team.orders(Status.PENDING)
    if not drafts:
        gr.Markdown("No drafts are waiting. Ask for a reorder and it appears here.")
    for draft in reversed(drafts):
        with gr.Column(elem_classes="draft"):
            gr.Markdown(_card(draft, team.shop), latex_delimiters=[])
            with gr.Row():
                approve = gr.Button("Approve", variant="primary", min_width=80)
                reject = gr.Button("Reject", min_width=80)
        wire(approve, partial(_decide, team, draft, "approve"))
        wire(reject, partial(_decide, team, draft, "reject"))


def _decide(team: Team, draft: Order, decision: Decision) -> str:
    """Decide the revision that is on screen, and return the first line of what became of it."""
    try:
        outcome = team.decide(draft.id, decision, draft.revision).answer
    except ShelftalkError as error:
        outcome = f"**Not done.** {error}"
    return outcome.partition("\n")[0]


def _card(draft: Order, shop: Shop) -> str:
    lines = (
        f"**{counted(line.quantity, 'unit')}** of {escape(f'{line.name} ({line.sku})')}"
        + (f", {shop.money(line.cost)}" if line.cost is not None else "")
        + f". {line.reason}"
        for line in draft.lines
    )
    return paragraphs(f"**{draft.id}**: {draft.summary(shop)}", bullets(lines))
