"""The Gradio page. Each tab is a module of actions and a Jinja template of the same name."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import gradio as gr

from tools.desk import Desk
from ui.auth.access import Access
from ui.page import (
    approvals,
    buying,
    chat,
    data,
    header,
    insights,
    nicknames,
    orders,
    overrides,
    product,
    readings,
    review,
    suppliers,
)
from ui.page.dispatch import Dispatcher
from ui.page.plotting import PLOTLY_URL
from ui.page.rendering import macros

DeskOf = Callable[[gr.Request], Desk]
Tabs = Mapping[str, Callable[[DeskOf], object]]
"""Tabs of your own, by label. Each function lays out Gradio components, and is given a way to the shop."""

_STATIC = Path(__file__).with_name("static")
_TABS = {
    "Chat": chat,
    "Review": review,
    "Orders": orders,
    "Suppliers": suppliers,
    "Data": data,
    "Insights": insights,
}
MODULES = [*_TABS.values(), header, product, approvals, buying, readings, nicknames, overrides]
"""Those that have `ACTIONS`."""


def _joined(pattern: str) -> str:
    return "\n".join(path.read_text("utf-8") for path in sorted(_STATIC.glob(pattern)))


PAGE_STYLE: dict[str, Any] = {
    "theme": gr.themes.Base(
        primary_hue="teal",
        # Gradio's semibold file lacks most Latin letters.
        font=[gr.themes.LocalFont("IBM Plex Sans", weights=(400, 700)), "system-ui", "sans-serif"],
        font_mono=["ui-monospace", "monospace"],
    ),
    # Not as `css`, which Gradio rewrites, losing nested rules and container queries.
    "head": f"<style>{_joined('*.css')}</style>{macros('frames').first_script()}",
    "favicon_path": str(_STATIC / "icon.svg"),
}


def lay_out(page: gr.Blocks, access: Access, own_tabs: Tabs) -> None:
    """The same empty frame for everyone. All that is the shop's arrives through the script's calls."""

    def desk_of(request: gr.Request) -> Desk:
        return access.counted_visit(request).desk(dict(request.query_params).get("store", ""))

    frames = macros("frames")
    with gr.Column(elem_id="shelftalk"):
        _html(frames.header())
        with gr.Tabs(overflow_behavior="wrap"):
            for label in _TABS:
                with _tab(label):
                    _html(getattr(frames, label.lower())())
            for label, fill in own_tabs.items():
                with _tab(label), gr.Column(elem_classes="own-tab"):
                    fill(desk_of)
        _html(frames.product())
        _script(page, Dispatcher(access, MODULES))


def _tab(label: str) -> gr.Tab:
    return gr.Tab(label, elem_id="tab-" + re.sub(r"\W+", "-", label.lower()))


def _html(frame: str) -> None:
    gr.HTML(frame, js_on_load=None, apply_default_css=False)


def _script(page: gr.Blocks, dispatcher: Dispatcher) -> None:
    """The component that runs `static/*.js`. It shows nothing, and its value is an action's progress."""

    # A server function cannot be a method.
    async def act(call: dict[str, Any], request: gr.Request) -> dict[str, Any]:
        return await dispatcher.act(call, request)

    async def stop(ticket: str) -> None:
        dispatcher.stop(ticket)

    script = gr.HTML(
        html_template="",
        js_on_load=_joined("*.js"),
        # These are plain requests. Gradio's queue can lose an event that closely follows another,
        # as a barcode scanner's do, so it carries only progress.
        server_functions=[act, stop],
        plotly_url=PLOTLY_URL,
    )
    script.follow(
        dispatcher.follow,
        outputs=script,
        api_visibility="private",
        concurrency_limit=None,
        show_progress="hidden",
        trigger_mode="multiple",
    )
    # Browsers hold conversations under these keys and this secret, so neither may change.
    kept = [
        gr.BrowserState("", storage_key=f"shelftalk-{key}", secret="shelftalk")
        for key in ("conversation", "store", "restarts")
    ]
    page.load(None, kept, js="(...kept) => memory.resolve(kept)")
    script.input(None, None, kept, js="() => memory.latest")
