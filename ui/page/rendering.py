"""Templates and Markdown as HTML. The shop's text is escaped unless a template says otherwise."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from tools.functions.review import PINNABLE
from tools.shop.shop import Shop
from tools.text.markdown import UNKNOWN, counted, day, number, percent, unit_cost, without_offer
from ui.page.links import linked, product_link
from ui.page.lists import PAGE_SIZE

_MARKDOWN = MarkdownIt("js-default").disable(["image", "entity"])
_FIGURE = re.compile(rf"[^\w\s]{{0,3}}[\d,.]+(?:%| points?)?|{UNKNOWN}|new|from none|under 0\.1%|")


def _text(_: object, tokens: Sequence[Token], at: int, options: object, given: dict[str, Any]) -> str:
    text, shop = tokens[at].content, given.get("shop")
    # As a plain string, which does not escape what it is joined to.
    return str(linked(text, shop.catalogue) if shop else escape(text))


_MARKDOWN.add_render_rule("text", _text)
_MARKDOWN.add_render_rule("table_open", lambda *_: "<shelf-table><table>")
_MARKDOWN.add_render_rule("table_close", lambda *_: "</table></shelf-table>")


def macros(template: str) -> Any:
    return _TEMPLATES.get_template(f"{template}.html").module


def markdown(text: str, shop: Shop | None = None) -> Markup:
    """Tags and images stay text, figures line up on the right, and a shop's products become links."""
    tokens = _MARKDOWN.parse(text)
    for column in _columns(tokens):
        if all(_FIGURE.fullmatch(content.strip("*")) for _, content in column[1:]):
            for cell, _ in column:
                cell.attrSet("class", "figure")
    return Markup(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {"shop": shop}))


def _columns(tokens: Sequence[Token]) -> list[list[tuple[Token, str]]]:
    """The cells of each column of each table, with their text."""
    tables: list[list[list[tuple[Token, str]]]] = []
    for at, token in enumerate(tokens):
        if token.type == "table_open":
            tables.append([])
        elif token.type == "tr_open":
            tables[-1].append([])
        elif token.type in ("th_open", "td_open"):
            tables[-1][-1].append((token, tokens[at + 1].content))
    return [list(column) for rows in tables for column in zip(*rows, strict=True)]


def _does(action: str, /, **fields: object) -> Markup:
    """The attributes that tie a button, form or part to an action."""
    return Markup('data-action="{}" data-fields="{}"').format(action, json.dumps(fields))


_TEMPLATES = Environment(
    loader=PackageLoader("ui.page"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {"does": _does, "PAGE_SIZE": PAGE_SIZE, "PINNABLE": set(PINNABLE)}
_TEMPLATES.filters |= {
    "markdown": markdown,
    "inline": lambda text, shop=None: Markup(_MARKDOWN.renderInline(text, {"shop": shop})),
    "product": product_link,
    "unit_cost": unit_cost,
    "without_offer": without_offer,
    "sentence": lambda text: text[:1].upper() + text[1:],
    "fields": asdict,
    "number": number,
    "counted": counted,
    "day": day,
    "iso_day": lambda text: day(date.fromisoformat(text)),
    "percent": percent,
}
