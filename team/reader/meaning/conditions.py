"""The conditions in a clause: which comparison goes with which measure and number, and what is left out."""

from team.reader.meaning.amounts import amount
from team.reader.requests import LEFT_OUT, Condition, MuddleError
from team.reader.tagging.tags import IDLE, NAMES, Clause, Span
from tools.text.markdown import escape
from tools.text.periods import length_in_days

REACH = 6
"""How many words may stand between the parts of one condition."""

LOOSE = {"sales": ["revenue", "units"], "sold": ["units", "revenue"], "seller": ["units", "revenue"]}
"""Words for selling that name no one measure."""

_OPS = {"gt": ">", "ge": ">=", "lt": "<", "le": "<=", "eq": "="}
_OPPOSITES = {">": "<=", ">=": "<", "<": ">=", "<=": ">", "=": "!="}
_IN_MONEY = {
    "units": "revenue",
    "on_hand": "stock_value",
    "on_order": "open_value",
    "margin": "profit",
    "growth": "change",
}
_IN_PERCENT = {
    "profit": "margin",
    "returns": "return_rate",
    "late": "late_rate",
    "change": "growth",
    "units": "growth",
    "revenue": "growth",
}
_LENGTHS = ("cover", "lead_time")
_UNITS = {"wos": "week", "woc": "week"}


class Conditions:
    def __init__(self, clause: Clause) -> None:
        self._clause = clause
        self.left_out = [self._target(cue) for cue in clause.of("minus")]
        self.found: list[tuple[Span, Condition]] = []
        self.used: list[Span] = []
        comparators, values = clause.of("cmp"), clause.of("v")
        for comparator in sorted(comparators, key=lambda each: each.kind != "between"):
            free = [value for value in values if value not in self.used]
            rivals = [each for each in comparators if each.kind != "between"]
            if comparator.kind == "between":
                own = [value for value in free if value.at > comparator.at][:2]
            else:
                own = [v for v in free if min(rivals, key=lambda c: (c.gap(v), c.at > v.at)) is comparator]
            self._compare(comparator, own or self._other_numbers(comparator))
        for value in (each for each in values if each not in self.used):
            # "A drill for $80" is a limit.
            self._add([value], *self._tested(value), "<=" if value.kind == "price" else "=")
        inclusions = [
            span for span in clause.of(IDLE) if span.mended.startswith("incl") or " incl" in span.mended
        ]
        for state in clause.of("state"):
            # "Discontinued ones included" picks nothing out.
            if (
                state.kind == "discontinued"
                and state not in self.left_out
                and any(state.gap(x) < 2 for x in inclusions)
            ):
                continue
            self._keep(state, state.text, state.kind, LEFT_OUT if state in self.left_out else "", 0)

    def _target(self, cue: Span) -> Span:
        """What a word such as "without" leaves out. In "paint excluded", that comes first."""
        roles = self._clause.of(
            *NAMES, "ref", "state", "cmp", "scope", "m", "f", "also", "beyond", "detail", "need"
        )
        after = [span for span in roles if span.at > cue.at and cue.gap(span) <= REACH and span.role != "f"]
        marked = [span for span in roles if span.kind == LEFT_OUT and cue.gap(span) <= REACH]
        if not (after or marked):
            raise MuddleError(f"I could not tell what “{escape(cue.text)}” leaves out.")
        return after[0] if (after and after[0].role in ("state", "cmp")) or not marked else marked[0]

    def _other_numbers(self, comparator: Span) -> list[Span]:
        numbers = self._clause.of("money", "percent", "length", "qty", "limit")
        return [span for span in numbers if comparator.gap(span) == 0 and self._field_near(span)][:1]

    def _compare(self, comparator: Span, values: list[Span]) -> None:
        if comparator.kind == "between" and len(values) == 2:
            for value, op in zip(values, (">=", "<="), strict=True):
                self._add([comparator, value], *self._tested(value, values[-1]), op)
        elif comparator.kind in _OPS and len(values) == 1:
            self._add([comparator, *values], *self._tested(values[0]), _OPS[comparator.kind])
        elif comparator.kind in _OPS and not values:
            self._compare_measures(comparator)
        elif comparator.kind in _OPS and len({value.kind for value in values}) == len(values):
            for value in values:
                self._add([comparator, value], *self._tested(value), _OPS[comparator.kind])
        else:
            raise MuddleError(f"I could not tell what “{escape(comparator.text)}” compares.")

    def _compare_measures(self, comparator: Span) -> None:
        near = sorted((f for f in self._clause.of("f") if f not in self.used), key=comparator.gap)
        fields = sorted({span.kind: span for span in near[::-1]}.values(), key=comparator.gap)[:2]
        kinds = [LOOSE.get(span.kind, [span.kind])[0] for span in sorted(fields, key=lambda span: span.at)]
        kinds = {
            "reorder_point": ["on_hand", *kinds],
            "order_up_to": ["on_hand", *kinds],
            "cost": ["price", *kinds],
        }.get(" ".join(kinds), kinds)
        if len(set(kinds)) != 2:
            raise MuddleError(f"I could not tell what “{escape(comparator.text)}” compares.")
        self.used += [span for span in near if span.kind in {each.kind for each in fields}]
        self._add([comparator, *fields], kinds[0], kinds[1], _OPS[comparator.kind])

    def _field_near(self, value: Span) -> Span | None:
        free = [span for span in self._clause.of("f") if span not in self.used and span.gap(value) <= REACH]
        return min(
            free,
            key=lambda span: (span.kind != value.kind, span.kind in LOOSE, span.gap(value)),
            default=None,
        )

    def _tested(self, value: Span, last: Span | None = None) -> tuple[str, float]:
        """The measure and the number. A unit overrules the tagger: "sold over $500" is revenue."""
        number, unit = amount(value)
        unit, near = unit or amount(last or value).unit, self._field_near(value)
        is_alone = len(self._clause.of("cmp")) <= 1 and value.kind not in ("change", "growth")
        overrules = near and (value.role != "v" or (is_alone and near.kind not in LOOSE))
        field = near.kind if near and overrules else value.kind
        # Straight after a product, as in "drills over $100", a sum is its price.
        is_priced = any(name.gap(value) <= 2 and name.at < value.at for name in self._clause.of("name"))
        has_measure = any(span.at < value.at or span.kind == "revenue" for span in self._clause.of("f"))
        field = "price" if field == "revenue" and is_priced and not has_measure else field
        field = "units" if field in LOOSE else field
        field = {"money": _IN_MONEY, "percent": _IN_PERCENT}.get(unit, {}).get(field, field)
        words = [
            span
            for span in self._clause.of("f")
            if span.kind in (field, value.kind, *LOOSE) or (span is near and overrules)
        ]
        if field in _LENGTHS and amount(value).unit != "days":
            # In "cover in weeks under 2", the unit stands with the measure.
            units = (
                length_in_days(f"1 {_UNITS.get(word.text, word.text)}")
                for span in [last or value, *words]
                for word in span.words
            )
            number *= next(filter(None, units), 1)
        if last in (None, value):
            self.used += [
                span
                for span in words
                if span.kind not in LOOSE or field in ("units", "revenue", "change", "growth")
            ]
        return field, number

    def _add(self, spans: list[Span], field: str, value: float | str, op: str) -> None:
        self.used += spans
        if spans[0] in self.left_out:
            if spans[0].kind == "between":
                raise MuddleError("I can't leave out a range. Give the range that you do want.")
            op = _OPPOSITES[op]
        text = " ".join(span.text for span in sorted(spans, key=lambda span: span.at))
        self._keep(spans[-1], text, field, op, value)

    def _keep(self, span: Span, text: str, field: str, op: str, value: float | str) -> None:
        before = [each for each in self._clause.of("by", "each") if each.at < span.at]
        follows_goods = not before or before[-1].kind == "product" or before[-1].role == "each"
        self.found.append(
            (span, Condition(text=text, field=field, op=op, value=value, follows_goods=follows_goods))
        )
