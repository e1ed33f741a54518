"""The Gradio page. Each tab is a module of actions and a Jinja template of the same name."""

from pathlib import Path
from typing import Any

import gradio as gr
from gradio.events import api
from gradio.route_utils import BUILD_PATH_LIB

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
    readings,
    review,
    suppliers,
)
from ui.page.bridge import Bridge
from ui.page.rendering import macros

_STATIC = Path(__file__).with_name("static")
_TABS = {
    "Chat": chat,
    "Review": review,
    "Orders": orders,
    "Suppliers": suppliers,
    "Data": data,
    "Insights": insights,
}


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
    "head": f"<style>{_joined('*.css')}</style>{macros('header').first_script()}",
    "favicon_path": str(_STATIC / "icon.svg"),
}


def build_page(access: Access) -> gr.Blocks:
    """The same empty frame for everyone. All that is the shop's arrives through the bridge."""
    bridge = Bridge(access, [header, approvals, buying, readings, nicknames, overrides, *_TABS.values()])
    with (
        gr.Blocks(title="Shelftalk", analytics_enabled=False, fill_width=True) as page,
        gr.Column(elem_id="shelftalk"),
    ):
        script = gr.HTML(
            macros("header").frame(),
            js_on_load=_joined("*.js"),
            apply_default_css=False,
            # Gradio already serves Plotly, under a name that changes with each release.
            plotly_url=f"assets/{next(Path(BUILD_PATH_LIB).glob('PlotlyPlot-*.js')).name}",
        )
        _remember(page, script)
        with gr.Tabs():
            for label in _TABS:
                with gr.Tab(label):
                    gr.HTML(macros(label.lower()).frame(), js_on_load=None, apply_default_css=False)
        api(bridge.act, api_name="page", api_visibility="private", queue=False)
    blocks: gr.Blocks = page
    return blocks


def _remember(page: gr.Blocks, script: gr.HTML) -> None:
    """Keep the browser's id and store between visits. `static/bridge.js` is the other end."""
    # Browsers hold conversations under these keys and this secret, so neither may change.
    kept = [
        gr.BrowserState("", storage_key=key, secret="shelftalk")
        for key in ("shelftalk-conversation", "shelftalk-store")
    ]
    page.load(None, kept, js="(...kept) => memory.resolve(kept)")
    script.input(None, None, kept, js="() => memory.latest")
