"""The tool that searches the web, which sends DuckDuckGo the question and nothing else."""

import re
from dataclasses import asdict, dataclass
from textwrap import shorten
from typing import Annotated
from urllib.parse import quote

from tools.desk import Desk
from tools.errors import UnclearError
from tools.markdown import bullets, escape, paragraphs
from tools.results import Citation, Result, Row

MOST_PAGES = 4
LONGEST_QUERY, LONGEST_TITLE, LONGEST_EXTRACT, LONGEST_LINK = 400, 90, 260, 300
SECONDS = 8

_WEB_ADDRESS = re.compile(r"https?://[\w.-]+(?::\d+)?(?:[/?#]\S*)?", re.IGNORECASE)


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
            "The shop's files don't cover that. To answer it I need a language model, "
            "or web search: set `SHELFTALK_WEB_SEARCH=true`."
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
