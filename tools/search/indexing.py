"""Starting a shop's indexes before the first question needs them."""

from threading import Thread

from tools.library import library
from tools.search.products import product_index
from tools.shop import Shop


def start_indexing(shop: Shop) -> None:
    """Return at once, while the products and documents are indexed in the background."""
    texts = product_index(shop).texts
    Thread(target=lambda: texts.words, name="shelftalk-words").start()
    if not shop.tables.documents.empty:
        library(shop)
