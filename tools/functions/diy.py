"""The diy agent's functions: the shop's own guides and policies, and the web."""

import re
from dataclasses import asdict, dataclass
from math import inf
from textwrap import shorten
from typing import Annotated
from urllib.parse import quote

from tools.desk import Desk, StoreId
from tools.errors import UnclearError
from tools.functions.documents import Question, about_named_products, every_recall, quoted
from tools.functions.lists import is_in_stock, shelf_row, shopping_list
from tools.planning.stock import StockLevel
from tools.results import Citation, Result, Row
from tools.search.answers import from_guides, plain_answer
from tools.search.documents import Passage, in_context, is_how_to, library, quotation
from tools.search.mentions import mentions
from tools.shop.catalogue import Product
from tools.shop.shop import Shop
from tools.text.markdown import bullets, escape, paragraphs

WHOLE_GUIDE_CHARACTERS = 1500
MOST_PARTS = 2
MOST_PRODUCTS = 10
MOST_WEIGHED = 50
NO_ANSWER = "None of the shop's guides or policies answers that."

MOST_PAGES = 4
LONGEST_QUERY, LONGEST_TITLE, LONGEST_EXTRACT, LONGEST_LINK = 400, 90, 260, 300
SECONDS = 8

_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#]\S*)?", re.IGNORECASE)


@dataclass(frozen=True)
class Guide(Result):
    shop: Shop
    passages: list[Passage]
    needed: list[StockLevel]

    def to_markdown(self) -> str:
        return paragraphs(
            f"**{escape(self.passages[0].title)}**",
            quotation(self.passages),
            "Products for the job:" if self.needed else "",
            shopping_list(self.shop, self.needed),
        )

    def wants_prose(self) -> bool:
        return True

    def skus(self) -> list[str]:
        return [level.product.sku for level in self.needed]

    def rows(self) -> list[Row]:
        return list(map(shelf_row, self.needed))

    def citations(self) -> list[Citation]:
        return [passage.citation() for passage in self.passages]


def search_guides(desk: Desk, question: Question, store: StoreId = "") -> Result:
    """Answer a how-to or shop policy question from the shop's documents."""
    shop = desk.shop
    if recalls := every_recall(shop, question):
        return recalls
    nearest, is_answer = from_guides(shop, question)
    if passage := plain_answer(shop, question):
        return _answer(desk, passage, store)
    if nearest and is_answer:
        # It is surer of the document than of the section.
        return _answer(desk, nearest, store, is_all_wanted=True)
    raise UnclearError(f"{NO_ANSWER} The nearest is “{escape(nearest.title)}”." if nearest else NO_ANSWER)


def search_documents(desk: Desk, question: Question) -> Result:
    """Quote the one passage, of any document or product description, that plainly answers a question."""
    shop = desk.shop
    if recalls := every_recall(shop, question):
        return recalls
    if passage := plain_answer(shop, question):
        return _answer(desk, passage, "")
    if answer := about_named_products(shop, question):
        return answer
    raise UnclearError("Nothing in the shop's documents or product descriptions answers that.")


def _answer(desk: Desk, best: Passage, store: str, is_all_wanted: bool = False) -> Result:
    shop = desk.shop
    if best.supplier_id:
        return quoted(shop, best)
    whole = [passage for passage in library(shop).passages if passage.source == best.source]
    lists = [passage for passage in whole if passage.is_shopping_list]
    if not (is_how_to(best.title) or lists):
        return Guide(shop, in_context(shop, best, is_all_wanted), [])
    # Half of a set of steps is no use, though one clause of a policy is.
    steps = [passage for passage in whole if not passage.is_shopping_list]
    passages = next(
        (
            each
            for each in (whole, steps)
            if each and sum(len(p.text) for p in each) <= WHOLE_GUIDE_CHARACTERS
        ),
        [passage for passage in whole[whole.index(best) :] if passage.section == best.section][:MOST_PARTS],
    )
    text = "\n".join(passage.text for passage in lists or passages)
    choices = [mention.products for mention in mentions(shop, text) if mention.is_sure]
    levels = (_best_buy(desk, products, store) for products in choices[:MOST_PRODUCTS])
    needed = {level.product: level for level in levels}
    return Guide(shop, passages, list(needed.values()))


def _best_buy(desk: Desk, products: list[Product], store: str) -> StockLevel:
    def drawbacks(level: StockLevel) -> tuple[bool, bool, bool, float]:
        product = level.product
        return (
            not product.is_active,
            not is_in_stock(level),
            product.brand != desk.preferences.brand,
            product.price or inf,
        )

    return min(desk.levels(products[:MOST_WEIGHED], store), key=drawbacks)


@dataclass(frozen=True)
class Page:
    title: str
    link: str
    extract: str


@dataclass(frozen=True)
class WebPages(Result):
    pages: list[Page]

    is_from_outside = True

    def to_markdown(self) -> str:
        lines = (f"[{escape(page.title)}]({page.link}): {escape(page.extract)}" for page in self.pages)
        return paragraphs("From the web, **not from the shop's data**:", bullets(lines))

    def wants_prose(self) -> bool:
        return True

    def citations(self) -> list[Citation]:
        return [Citation(page.link, page.extract) for page in self.pages]

    def rows(self) -> list[Row]:
        return list(map(asdict, self.pages))


def search_web(desk: Desk, question: Annotated[str, "What to search for"]) -> WebPages:
    """Search the web for what the shop's files do not cover."""
    if not desk.may_search_web:
        raise UnclearError(
            "The shop's files don't cover that, and web search is off: set `SHELFTALK_WEB_SEARCH=true`."
        )
    if not (query := question.strip()[:LONGEST_QUERY]):
        raise UnclearError("What should I search the web for?")
    # `DDGS().text` would turn to other engines in a release that disables this one.
    from ddgs.engines.duckduckgo import Duckduckgo
    from ddgs.exceptions import DDGSException

    try:
        results = Duckduckgo(timeout=SECONDS).search(query) or []
    except DDGSException as error:
        raise UnclearError("I couldn't reach DuckDuckGo just now. Try again in a minute.") from error
    pages = [
        Page(
            shorten(result.title or result.href, LONGEST_TITLE, placeholder="…"),
            quote(result.href, safe="%/:?#&=+,;@~"),
            shorten(result.body, LONGEST_EXTRACT, placeholder="…"),
        )
        for result in results
        if len(result.href) <= LONGEST_LINK and _WEB_ADDRESS.fullmatch(result.href.replace(" ", "%20"))
    ]
    if not pages:
        raise UnclearError("DuckDuckGo gave no pages for that. Try other words, or again in a minute.")
    return WebPages(pages[:MOST_PAGES])
