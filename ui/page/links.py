"""Products' names as links to their pages."""

import re
from urllib.parse import quote

from markupsafe import Markup, escape

from tools.shop.catalogue import Catalogue

LONGEST_BARE_FIGURE = 4
"""In digits. A longer figure is written with commas, and so cannot be taken for a SKU."""

_IN_BRACKETS = re.compile(r" \(((?:[^()]|\([^()]*\))+)\)")


def product_link(text: str, sku: str) -> Markup:
    return Markup('<a class="product" href="?product={}">{}</a>').format(quote(sku, safe=""), text)


def linked(text: str, catalogue: Catalogue) -> Markup:
    """Plain text as HTML. Answers name a product as "Name (SKU)", or by its SKU if it has no other name."""
    is_figure = text.isdigit() and len(text) <= LONGEST_BARE_FIGURE
    if (product := catalogue.products.get(text)) and product.name == text and not is_figure:
        return product_link(text, text)
    html, done = Markup(), 0
    for found in _IN_BRACKETS.finditer(text):
        if product := catalogue.products.get(found[1]):
            name = " ".join(product.name.split())
            if text.endswith(name, done, found.start()):
                start = found.start() - len(name)
                html += escape(text[done:start]) + product_link(text[start : found.end()], product.sku)
                done = found.end()
    return html + text[done:]
