"""A request said back in the user's terms, to offer as a choice."""

import calendar

from team.reader.meaning.linking import Vocabulary
from team.reader.requests import GOODS, LEFT_OUT, MODEL, PART, PRODUCT, SENDER, STORE, SUPPLIER, Name, Request
from tools.query.measures import MEASURES
from tools.text.markdown import counted, listed, number

_OPENINGS = {
    "find": "Find",
    "about": "What the files say about",
    "compare": "Compare",
    "instead": "What to offer instead of",
    "goes_with": "What goes with",
    "step_up": "A step up from",
    "guide": "Look in the shop's guides and policies",
    "terms": "Look in the suppliers' documents",
    "web": "Search the web",
    "classify": "Say which category it belongs in",
    "extract": "List the products that it names",
    "plan": "Without drafting, work out what to order",
    "order": "Draft an order for",
    "transfers": "Show possible transfers",
    "transfer": "Draft a transfer of",
    "allocate": "Share out among the stores",
    "pool": "Draft one order to the warehouse for",
    "schedule": "Show the purchase plan",
    "audit": "Check the reorder levels",
    "freight": "Show how far the draft is from the supplier's terms",
    "top_up": "Top up the draft",
    "email": "Write the order as an email",
    "chase": "Write a note that chases late goods",
    "promotions": "Show the promotions",
    "proposals": "Show the terms that the agreements state",
    "drop": "Take off the draft:",
    "what_if": "Try a change",
    "attention": "What needs attention",
    "review": "The weekly review",
    "pin": "Pin to the weekly review:",
    "unpin": "Take out of the weekly review",
    "moves": "Stock movements of",
    "count": "Correct the stock to",
    "write_off": "Write off",
    "set": "Set the",
    "settings": "List the settings",
    "undo": "Undo the last change of setting",
    "prefer": "Remember as a preference:",
}
_TOLD = {
    "stop": ("Stop buying", "Start buying again"),
    "levels": ("Use the forecast's levels", "Go back to the files' levels"),
    "promotion": ("Plan a promotion", "Remove the promotion"),
    "like": ("Start a forecast", "Remove the borrowed forecast"),
    "successor": ("Record a successor", "Remove the successor"),
    "closure": ("Record a closure", "Remove the closure"),
    "price_break": ("Record a price break", "Remove the price break"),
    "arrival": ("Change the arrival date", "Go back to the promised date"),
}
"""Settings that are no one figure: the words for making each, and for taking it back."""
_TAKE_FOR = frozenset("ask plan set what_if transfers terms schedule audit promotions".split())
_LABELS = {
    "sold": "sales",
    "seller": "sales",
    "record": "delivery record",
    "drafts": "waiting drafts",
    "abc": "ABC class",
}
_RANKS = {
    "most": "highest",
    "least": "lowest",
    "cheap": "cheapest",
    "dear": "dearest",
    "quick": "quickest",
    "slow": "slowest",
}
_CHANGES = {"up": "rise in", "risers": "rise in", "down": "fall in", "fallers": "fall in", "any": "change in"}
_BASES = {"before": "against the period before", "year": "against last year"}
_WITH_CAPITALS = frozenset(map(str.lower, [*calendar.month_name, *calendar.day_name, *"Q1 Q2 Q3 Q4".split()]))
_SCOPES = {"all": "across all stores", "shops": "across the shops", "mine": "here"}


def said_back(request: Request, vocabulary: Vocabulary) -> str:
    def names(*fields: str, use: str = "") -> str:
        return listed(
            [_label(name, vocabulary) for name in request.names if name.use == use and name.field in fields]
        )

    def led(lead: str, words: object) -> str:
        return f"{lead} {words}".strip() if words else ""

    others = {name.field for name in request.names} - {STORE, SUPPLIER, *GOODS}
    is_about = request.action in _TAKE_FOR and not (request.action == "ask" and _only_names(request))
    quantity = request.quantity is not None and (
        counted(request.quantity, "pack") if request.in_packs else number(request.quantity)
    )
    parts = [
        _TOLD.get(request.setting * (request.action == "set"), ("", ""))[request.reset]
        or _OPENINGS.get(request.action)
        or (_figures(request) if request.action == "ask" else request.action.replace("_", " ")),
        led("", request.setting not in ("", *_TOLD) and request.words_for("setting")),
        led("another" * request.on_top, request.action != "set" and quantity),
        led(
            "for" * is_about,
            names(*GOODS) or "everything due" * (request.every and request.action == "order"),
        ),
        request.need,
        request.event,
        led("that are", request.verdict),
        led("with the sales of", names(*GOODS, use=MODEL)),
        led("in", names(*others)),
        led("from", names(SUPPLIER)),
        led("from", names(STORE, use=SENDER)),
        led("to" if request.action == "transfer" else "at", names(STORE)),
        _SCOPES.get(request.scope, ""),
        led("without", names(*GOODS, STORE, SUPPLIER, *others, use=LEFT_OUT)),
        led("that is", names(*GOODS, STORE, SUPPLIER, *others, use=PART)),
        *(
            f"({'not ' * (x.op == LEFT_OUT)}{'' if x.is_state else _measure(x.field) + ' '}{x.text})"
            for x in request.conditions
        ),
        led("for", _dated(" against ".join(request.periods))),
        led("to last through", _dated(request.until)),
        led("wanted by", _dated(request.required_by)),
        _BASES.get(request.base, ""),
        led("to" if request.action == "set" else "with", _value(request, quantity)),
        led("on order", request.order),
    ]
    text = " ".join(filter(None, parts))
    return text[:1].upper() + text[1:]


def _only_names(request: Request) -> bool:
    return request.stated().keys() == {"names"}


def _figures(request: Request) -> str:
    measures = listed([_measure(each) for each in [*request.measures, *request.extras]])
    rows = listed([*request.by, *request.each])
    parts = [
        "why" * request.why + " there was a" * bool(request.why and request.changes),
        "the number of" * request.count,
        "the share of" * request.share,
        str(request.limit or ""),
        *(_RANKS.get(top, top) for top in request.tops),
        *(_CHANGES.get(change, "growth in") for change in request.changes[:1]),
        measures or _assumed(request),
        f"per {request.average}" * bool(request.average),
        f"by {rows}" * bool(rows and measures),
    ]
    return " ".join(filter(None, parts))


def _assumed(request: Request) -> str:
    if request.conditions:
        return "products"
    if request.tops or request.changes or request.why:
        return "sales"
    return "details of" if _only_names(request) else "details"


def _dated(period: str) -> str:
    return " ".join(word.title() if word in _WITH_CAPITALS else word for word in period.split())


def _measure(name: str) -> str:
    return MEASURES[name].label if name in MEASURES else _LABELS.get(name, name)


def _value(request: Request, quantity: str | bool) -> str:
    amounts = [
        request.words_for(field)
        for field in ("money", "percent", "days")
        if getattr(request, field) is not None
    ]
    if change := request.price_change:
        amounts.append(f"{number(abs(change))}% {'off' if change < 0 else 'on the price'}")
    return listed(
        [
            *amounts,
            *[str(quantity)] * bool(quantity and request.action == "set"),
            *["the default"] * (request.reset and request.setting not in _TOLD),
        ]
    )


def _label(name: Name, vocabulary: Vocabulary) -> str:
    if len(name.ids) != 1:
        return f"“{name.text}”"
    (id,), lexis = name.ids, vocabulary.lexis
    if name.field == PRODUCT:
        return f"{lexis.catalogue[id].name} ({id})"
    return (
        lexis.stores[id].name
        if name.field == STORE
        else lexis.suppliers[id].name
        if name.field == SUPPLIER
        else id
    )
