"""What "it", "those", "there" and "the 12V one" point at."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from team.conversations import Context
from team.reader.dialogue.follow_ups import RANKING, edited
from team.reader.meaning.conditions import LOOSE
from team.reader.meaning.linking import Vocabulary
from team.reader.requests import (
    ASK,
    GOODS,
    GROUPS,
    MORE,
    PART,
    PRODUCT,
    SENDER,
    STORE,
    SUPPLIER,
    TIMES,
    WRITING,
    DoubtError,
    MuddleError,
    Name,
    Reference,
    Request,
)
from tools.query.measures import MEASURES
from tools.text.markdown import escape
from tools.text.names import is_colour_or_size

Row = dict[str, str]

POINTING = ("place", "time")
"""References that are not to rows."""
SHORTEST_CUT_LIST = 10
"""An answer that shows fewer rows shows them all."""
_THAT_STORE = re.compile(
    r"\b(?:(?:for|to|each of) them|(?:have|do|did|are) they|they (?:have|got|sell|sold|need))\b"
)
_EACH = re.compile(r"\b(?:each|every)\b", re.IGNORECASE)
_TAKINGS = frozenset({*LOOSE, "units", "revenue", "profit", "returns"})
_LISTS_OF_NEEDS = {"plan": "order", "transfers": "transfer"}


@dataclass(frozen=True)
class Referents:
    context: Context
    vocabulary: Vocabulary

    def from_context(self, request: Request, pointed: list[Reference]) -> Request:
        # In "the lowest one, and its best sellers", "its" points at the same row.
        context, pointed = self.context, [x for x in pointed if x.kind not in ("one", "all")] or pointed
        before = context.requests[-1] if context.requests else Request(action=ASK)
        is_all_shown = context.steps and (not pointed or pointed[0].kind in ("one", "all"))
        if is_all_shown and (every := whole_list(request, before)):
            return every
        reference = pointed[0] if pointed else Reference(text="", kind="all")
        if request.action in WRITING and before.named(SUPPLIER, *GROUPS) and not context.steps:
            raise DoubtError("I have not shown that list yet. Say what to order, or ask for the buy list.")
        rows = context.rows or [
            {name.field: id} for name in before.named(*GOODS, SUPPLIER) for id in name.ids
        ]
        if (
            context.supplier_ids
            and is_about_supplier(request)
            and reference.kind in ("one", "all")
            and SUPPLIER not in before.by
        ):
            rows = [{SUPPLIER: id} for id in context.supplier_ids]
        if reference.kind in ("cheap", "dear", "other", "nth") and not rows[1:] and context.earlier_rows:
            rows = [row for row in context.earlier_rows if reference.kind != "other" or row not in rows]
        if not rows:
            is_whole = (
                request.action == ASK and before.measures and request.measures and not pointed
            ) or request.action in ("terms", "plan", "about")
            if is_whole or not pointed or (request.action == ASK and (request.by or request.named(*GOODS))):
                return request
            if request.action == ASK and context.requests:
                return edited(before, request, self.vocabulary)
            if request.action == ASK and request.periods and request.has_place:
                return request
            raise MuddleError(f"I could not tell what “{escape(reference.text)}” points at. Please name it.")
        is_ranked = bool(before.tops or before.why or before.changes)
        if reference.kind == "all" and len(rows) >= SHORTEST_CUT_LIST and _is_of_whole_list(request, before):
            return edited(before.but(by=before.by or [PRODUCT]), request, self.vocabulary)
        if reference.kind == "one" and is_ranked:
            rows = rows[:1]
        rows = [row for each in pointed or [reference] for row in self.pointed_at(each, rows)]
        if (
            request.action in WRITING
            and rows[1:]
            and (reference.kind not in ("all", "first") or not pointed)
            and not pointed[1:]
        ):
            return request.naming(
                [
                    Name(
                        text=reference.text or "that",
                        field=PRODUCT,
                        ids=[row[PRODUCT] for row in rows if PRODUCT in row],
                    )
                ]
            )
        return self._about_rows(request, before, rows)

    def with_variants(self, request: Request, earlier: Sequence[Request] = ()) -> Request:
        """Beside the 18V drill, "the 12V one" is a drill."""
        vocabulary = self.vocabulary
        shown = [
            vocabulary.catalogue[row[PRODUCT]]
            for row in self.context.rows
            if row.get(PRODUCT) in vocabulary.catalogue.products
        ]
        if request.action == "drop":
            shown = [
                vocabulary.catalogue[x.sku]
                for x in self.context.drafted
                if x.sku in vocabulary.catalogue.products
            ] or shown
        anchors = [name for each in [*earlier, request] for name in each.names if name.is_one_product]
        products = [p for name in anchors for p in vocabulary.products(name)] or shown
        if request.detail and products:
            among = vocabulary.narrowed(
                Name(text="", field=PRODUCT, ids=[each.sku for each in shown]), request.detail
            )
            found = among if among.ids and shown[1:] else vocabulary.variant(request.detail, products)
            request = request.naming([found]).without("detail") if found else request
        kinds = [name for each in self.context.requests[-1:] for name in each.named(*GOODS)]
        if request.detail and len(kinds) == 1 and (some := vocabulary.narrowed(kinds[0], request.detail)).ids:
            request = request.naming([some]).without("detail")
        may_be_name = not products and not is_colour_or_size(request.detail)
        if may_be_name and (alone := vocabulary.one("name", request.detail)):
            request = request.naming([alone]).without("detail")

        def settled(name: Name) -> Name:
            if name.field == STORE and not name.ids and request.action == MORE:
                # "And the 16?" is a size, where no store has that number.
                return vocabulary.variant(name.text, products) or name
            if name.field != PRODUCT or len(name.ids) < 2:
                return name
            on_show = [each.sku for each in shown if each.sku in name.ids]
            variant = vocabulary.variant(name.text, products)
            ids = (
                on_show
                if len(on_show) == 1 and (shown[1:] or request.action != MORE)
                else [sku for sku in (variant.ids if variant else []) if sku in name.ids]
            )
            is_fragment = len(ids) == 1 and (
                ids == on_show or all(each.sku not in name.ids for each in products)
            )
            return (
                name.model_copy(update={"ids": ids})
                if is_fragment and not (request.by or request.tops)
                else name
            )

        return request.but(names=list(map(settled, request.names))) if products else request

    def of_kind_told(self, request: Request, aside: Request) -> Request:
        """After a story about kettles, "the steel ones" are kettles."""
        told = {each.sku for name in aside.named(*GOODS) for each in self.vocabulary.products(name)}
        for name in (each for each in request.named(*GOODS) if each.text.endswith((" one", " ones"))):
            if skus := [each.sku for each in self.vocabulary.products(name) if each.sku in told]:
                request = request.naming([Name(text=name.text, field=PRODUCT, ids=skus)], [name])
        return request

    def with_place_and_time(self, request: Request, earlier: list[Request], aside: Request) -> Request:
        """What "there" and "that month" point at."""
        kinds, rows = {each.kind for each in request.references}, self.context.rows[:1]
        before = [*earlier[-1:], aside, *self.context.requests[-1:]]
        if "place" in kinds and request.action == "transfer" and "from there" in request.text:
            there = next(filter(None, (each.named(STORE) for each in before)), [])
            request = request.naming(name.model_copy(update={"use": SENDER}) for name in there[:1])
        elif "place" in kinds and not request.has_place:
            shown = [self.vocabulary.exactly(STORE, row[STORE]) for row in rows if STORE in row]
            request = request.naming(next(filter(None, [*(each.named(STORE) for each in before), shown]), []))
        if request.action == "transfer" and not request.named(STORE, use=SENDER):
            request = request.naming(aside.named(STORE, use=SENDER))
        if _THAT_STORE.search(request.text) and not request.has_place:
            # "Northgate rang. Order soap for them."
            request = request.naming(aside.named(STORE))
        # "I was away last week. Did we sell any?"
        is_of_that_time = "periods" in aside.said and request.action == ASK and _TAKINGS & {*request.measures}
        needs_dates = request.why or request.changes or is_of_that_time
        is_undated = bool(needs_dates and not request.periods and aside.periods)
        if ("time" in kinds or is_undated) and len(request.periods) < 2:
            times = [value for row in rows for field, value in row.items() if field in TIMES]
            known = [*(each.periods for each in before[:-1]), times, before[-1].periods]
            found = next(filter(None, known), [])
            if not found and (not request.periods or request.changes or request.why):
                raise MuddleError("I could not tell which dates you mean. Please name them.")
            wanted = 1 if request.base or request.periods else 2
            request = request.but(periods=list(dict.fromkeys([*found[:wanted], *request.periods])))
        return request

    def with_supplier(self, request: Request, beside: list[Request]) -> Request:
        """Whose order is meant in "top it up" or "chase them"."""
        if request.order or request.named(SUPPLIER, *GOODS):
            return request
        for before in [*beside, *self.context.requests[-1:]]:
            if before.order or before.named(SUPPLIER):
                return request.but(order=before.order).naming(before.named(SUPPLIER))
        products = self.vocabulary.catalogue.products
        told = [id for each in beside for name in each.named(PRODUCT) for id in name.ids]
        sources = {products[sku].supplier_id for sku in told or self.context.skus if sku in products}
        ids = list(filter(None, sources or self.context.supplier_ids))
        return request.naming([self.vocabulary.exactly(SUPPLIER, ids[0])]) if len(ids) == 1 else request

    def last_products(self) -> list[Name]:
        return [
            name for each in self.context.requests[-1:] for name in each.named(PRODUCT) if name.is_one_product
        ]

    def pointed_at(self, reference: Reference, rows: list[Row]) -> list[Row]:
        products = self.vocabulary.catalogue.products
        if reference.kind in ("cheap", "dear"):
            priced = [
                (price, at)
                for at, row in enumerate(rows)
                if (p := products.get(row.get(PRODUCT, ""))) and (price := p.price) is not None
            ]
            found = [rows[(min if reference.kind == "cheap" else max)(priced)[1]]] if priced else []
        else:
            at = reference.number
            found = {"nth": rows[at - 1 : at], "first": rows[:at], "last": rows[-1:]}.get(
                reference.kind, rows
            )
        if not found:
            raise DoubtError(f"The last answer has no “{escape(reference.text)}”.")
        return found

    def names_in(self, rows: list[Row]) -> list[Name]:
        fields = [field for field in (rows[0] if rows else ()) if field not in TIMES or field == "weekday"]
        fields = fields[-1:] if rows[1:] else fields
        return [
            self.vocabulary.exactly(field, id)
            for field in fields
            for id in dict.fromkeys(row[field] for row in rows)
        ]

    def _about_rows(self, request: Request, before: Request, rows: list[Row]) -> Request:
        names = self.names_in(rows)
        if request.action != ASK or before.action != ASK:
            return in_same_place(request, before).naming(names)
        times = (
            [value for field, value in rows[0].items() if field in TIMES and field != "weekday"]
            if len(rows) == 1
            else []
        )
        fields = {name.field for name in names}
        # The rows stand in for all that picked them, but not for where, when and what was measured.
        kept = before.naming(
            names,
            [
                n
                for n in before.names
                if n.field in fields or (n.field != STORE and PRODUCT in fields) or n.use == PART
            ],
        )
        if SUPPLIER in fields:
            kept = kept.naming([], kept.named(PRODUCT))
        kept = kept.without(*RANKING, "by", "each", "conditions", "count", "share", "why", "extras")
        is_chain = (
            bool({STORE, SUPPLIER} & {*before.by, *before.each})
            and STORE not in fields
            and not before.has_place
        )
        kept = kept.but(
            measures=["sold" if m == "seller" else m for m in before.measures],
            periods=times or before.periods,
            scope="" if STORE in fields else "all" if is_chain else before.scope,
        )
        if not (request.why or request.changes or request.base) and (request.measures or request.conditions):
            kept = kept.without("base", "changes").but(periods=kept.periods[:1])
        elif kept.changes:
            kept = kept.but(changes=["any"])
        if request.conditions and not request.measures:
            kept = kept.without(
                "measures",
                *["periods"]
                * all(c.field in ("out", "in", "low", "on_hand", "price") for c in request.conditions),
            )
        if rows[1:] and request.by and not request.each and _EACH.search(request.text):
            request = request.but(each=[*fields - {*request.by}][:1])
        is_several = len(rows) > 1 and bool(request.each) and request.each[0] not in TIMES
        # Any other name narrows the rows, and does not replace them.
        narrowing = [name for name in request.names if name.field not in (*fields, STORE) and not name.use]
        done = edited(kept, request.naming([], narrowing).but(adds=False), self.vocabulary).naming(narrowing)
        return done.but(by=[*fields][:1]) if is_several and not done.by else done


def _is_of_whole_list(request: Request, before: Request) -> bool:
    """ "Those" are all that matched, and not only the rows that had room."""
    is_ranked = before.tops or before.limit or before.changes or before.why or "seller" in before.measures
    is_matched = (before.conditions or before.count) and not is_ranked
    is_figure = all(each in MEASURES or each in LOOSE for each in request.measures)
    return request.action == before.action == ASK and bool(is_matched) and is_figure


def whole_list(request: Request, before: Request) -> Request | None:
    """After a list of what could be drafted, "draft those" means all of that list, however long it is."""
    is_needs = _LISTS_OF_NEEDS.get(before.action) == request.action or (
        before.action == ASK and set(before.states) & {"low", "due", "risk", "out"}
    )
    is_needs = is_needs and not {"on_order", "open_orders"}.intersection(before.measures)
    if request.action not in ("order", "transfer", "plan") or not is_needs or request.quantity or before.tops:
        return None
    if before.named(PRODUCT) and before.action != "transfers":
        return None
    names = [
        name for name in before.names if not (name.field == STORE and request.named(STORE, use=name.use))
    ]
    return request.naming(names).but(
        every=True,
        scope=request.scope or before.scope,
        conditions=before.conditions + request.conditions,
        money=request.money or before.money,
    )


def is_about_supplier(request: Request) -> bool:
    return request.action == "terms" or bool(
        {
            "record",
            "on_time",
            "late",
            "late_rate",
            "in_full",
            "lead_time",
            "spend",
            "dependence",
            "open_value",
        }.intersection(request.measures)
    )


def in_same_place(request: Request, before: Request) -> Request:
    if request.has_place or request.action in ("set", "terms", "about") or STORE in request.by + request.each:
        return request
    if request.action in WRITING and (before.scope or before.named(STORE)[1:]):
        return request
    return request.naming(before.named(STORE)).but(scope=before.scope)
