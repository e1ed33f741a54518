"""The lines of an order: which quantity goes with which product and store."""

from collections.abc import Iterator

from team.reader.meaning.amounts import amount
from team.reader.meaning.naming import Placed
from team.reader.requests import GOODS, STORE, MuddleError, Name, Request
from team.reader.tagging.tags import Clause, Span

_SINGLES = frozenset("bag bottle can jar pair roll sack tin tub tube packet".split())
"""These hold one unit, and not a supplier's pack."""


def lines(
    request: Request, clause: Clause, names: list[Placed], quantities: list[Span], home: Name
) -> Iterator[Request]:
    goods = [each for each in names if each.name.field in GOODS and not each.name.use]
    stores = [each for each in names if each.name.field == STORE and not each.name.use]
    if request.action == "allocate":
        # The stores share one quantity.
        stores = []
    common = request.naming([], [name for _, name in goods + stores]).without("in_packs", "on_top")
    if quantities[1:] and stores and request.scope == "mine":
        # "4 for us and 6 for Hill Road"
        stores += [Placed(span, home) for span in clause.of("scope")]
        stores.sort(key=lambda each: each.span.at)
        common = common.without("scope")
    for at, quantity in enumerate(quantities):
        if quantities[1:]:
            products = _share(goods, quantities, at)
            places = _share(stores, quantities, at, may_be_fewer=True)
        else:
            # In "order A and 30 B", the 30 is not for A.
            is_between = any(span.at > quantity.at for span, _ in goods)
            unnumbered = [name for span, name in goods if is_between and span.at < quantity.at]
            products = [name for _, name in goods if name not in unnumbered]
            places = [name for _, name in stores]
            yield from (common.naming([name, *places]) for name in unnumbered)
        near = [span for span in clause.of("packs", "extra") if min(quantities, key=span.gap) is quantity]
        line = common.but(
            quantity=amount(quantity).value,
            in_packs=any(span.role == "packs" and span.mended.rstrip("s") not in _SINGLES for span in near),
            on_top=any(span.role == "extra" for span in near),
        )
        for product in [[name] for name in products] or [[]]:
            yield from (line.naming(product + place) for place in [[name] for name in places] or [[]])


def _share(named: list[Placed], quantities: list[Span], at: int, may_be_fewer: bool = False) -> list[Name]:
    """The names that go with one of several quantities."""
    if len(named) in (0, 1, len(quantities)):
        return [name for _, name in named[at : at + 1] or named]
    # "For A, 6 and 4; for B, 2", or "6 and 4 for A, 2 for B".
    is_before = named[0].span.at < quantities[0].at
    beside = [name for span, name in named if (span.at < quantities[at].at) == is_before]
    if len(named) > len(quantities) or not beside or not (may_be_fewer or is_before):
        raise MuddleError("I could not tell which quantity goes with which product and store.")
    return beside[-1:] if is_before else beside[:1]
