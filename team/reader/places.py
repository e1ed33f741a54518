"""Which stores a request is about. An empty id stands for the asker's own."""

import re

from team.reader.mentions import Kind
from team.reader.requests import Request, ordinary
from tools.desk import ALL_STORES
from tools.shop.directory import Directory, Store

_EVERYWHERE = re.compile(
    r"\b(?:(?:all|every|each|any other|across)(?: of)?(?: the| our)?(?: \w+)? "
    r"(?:stores?|shops?|branch(?:es)?|locations?|sites?|outlets?)"
    r"|(?:the|whole|entire) (?:chain|company|business)|(?:chain|company|group|network)[ -]?(?:wide|total)"
    r"|(?:per|by|which) (?:store|shop|branch|location)|everywhere"
    r"|elsewhere|(?:the|our) other (?:stores|shops|branches))\b"
)
_WAREHOUSE = re.compile(r"\b(?:warehouse|depot|dc|distribution cent(?:re|er))\b", re.IGNORECASE)
_HERE = re.compile(r"\b(?:here|(?:this|my|our) (?:store|shop|branch))\b", re.IGNORECASE)
_BOTH = re.compile(r"(?:and|or|vs|versus) here|here (?:and|or|vs|versus)")
_TITLE = r"(?: (?:the|our|store|shop|branch))* ?#?$"
_FROM = re.compile(rf"\b(?:from|frm|out of|off){_TITLE}", re.IGNORECASE)
_TO = re.compile(rf"\b(?:to|into|for){_TITLE}", re.IGNORECASE)
_GIVES = re.compile(
    r"(?: store| shop| branch)? (?:\w+ ){0,2}?(?:spare|send|give|supply|cover|to)\b", re.IGNORECASE
)


def stores(request: Request, directory: Directory[Store]) -> list[str]:
    for spans in (request.spans, request.background):
        words = ordinary(spans)
        named = [_id(span.text, directory) for span in spans if span.kind is Kind.STORE]
        if _EVERYWHERE.search(words):
            return [ALL_STORES]
        if named:
            return list(dict.fromkeys(["", *named] if _BOTH.search(words) else named))
        if spans is request.spans and _WAREHOUSE.search(words):
            return [_id("warehouse", directory)]
        if spans is request.spans and _HERE.search(words):
            return [""]
    return []


def transfer_ends(request: Request, directory: Directory[Store], home: str) -> dict[str, str]:
    """The `sender` and the receiving `store`, as far as the message names them."""
    message = request.message
    named = [
        (span.start, span.end, _id(span.text, directory)) for span in request.whole if span.kind is Kind.STORE
    ]
    for pattern, id in [(_WAREHOUSE, _id("warehouse", directory)), (_HERE, home)]:
        if id not in (each for _, _, each in named):
            named += [(*found.span(), id) for found in pattern.finditer(message)]
    ends = {"store": ALL_STORES} if _EVERYWHERE.search(request.ordinary_words) else {}
    for start, end, id in sorted(named):
        is_warehouse = id not in directory or directory[id].is_warehouse
        receives = _TO.search(message[:start]) or not (
            _FROM.search(message[:start]) or _GIVES.match(message, end) or is_warehouse
        )
        ends["store" if receives else "sender"] = id
    return ends


def _id(text: str, directory: Directory[Store]) -> str:
    found = directory.matching(text)
    return found[0].id if len(found) == 1 else text
