"""Filling a tool's parameters, by name, from a request. Whatever fills none of them is reported."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from team.core.toolbox import FOUND, FREE_TEXT, DeskTool, Step
from team.reader.assembly.filters import filters, references
from team.reader.meaning.linking import Vocabulary
from team.reader.requests import (
    GOODS,
    GROUPS,
    PRODUCT,
    SENDER,
    STORE,
    SUPPLIER,
    DoubtError,
    MuddleError,
    Name,
    Request,
    UnusedError,
    WhichError,
)
from tools.desk import ALL_STORES
from tools.shop.catalogue import WHICH_PRODUCT
from tools.text.markdown import MOST_ROWS

Arguments = dict[str, Any]

TAKE_GROUPS = (
    "forecast_demand",
    "days_of_cover",
    "sales_history",
    "rank_products",
    "analyse",
    "product_comparison",
    "set_promotion",
)
"""Their `skus` may be a category or a brand."""

_PARAMETERS = {
    "limit": ("count", "quantity"),
    "quantity": ("quantity", "count"),
    "in_packs": ("in_packs",),
    "on_top": ("on_top",),
    "money": ("budget", "max_price", "amount", "price"),
    "days": ("delay_days", "cover_days"),
    "event": ("kind",),
    **{
        name: (name,)
        for name in ("price_change", "until", "required_by", "order", "reason", "reset", "verdict")
    },
}
_LACKING = {
    "skus": WHICH_PRODUCT,
    "supplier": "Which supplier do you mean?",
    "order": "Which order do you mean? Give its number.",
    "horizon": "For which dates? **Nothing has changed** yet.",
}
"""What to ask where a tool needs a parameter that the request does not give."""
_GO_WITHOUT_SAYING = ("every", "count", "why", "reason", "references")


@dataclass(frozen=True)
class Caller:
    tools: Mapping[str, DeskTool]
    vocabulary: Vocabulary

    def __call__(self, name: str, request: Request, **fixed: Any) -> list[Step]:
        """One call for each store that is meant."""
        if not (tool := self.tools.get(name)):
            raise DoubtError("I have no tool for that. Ask “what can you do?” to see what I have.")
        filling = _Filling(tool, request, self.vocabulary)
        arguments = dict.fromkeys(FREE_TEXT, request.text) | filling.arguments() | fixed
        stores = filling.stores()
        filling.check_all_used()
        if name in TAKE_GROUPS[:2]:
            arguments.setdefault("skus", [])
        for parameter, question in _LACKING.items():
            if parameter in tool.required - arguments.keys():
                raise MuddleError(question)
        return [tool.step(arguments | store) for store in stores]


class _Filling:
    def __init__(self, tool: DeskTool, request: Request, vocabulary: Vocabulary) -> None:
        self._tool, self._vocabulary = tool, vocabulary
        self._asked = self._rest = request

    def arguments(self) -> Arguments:
        found = self._goods() | self._suppliers() | self._prices() | self._period()
        for field, names in _PARAMETERS.items():
            value = self._rest.stated().get(field)
            if (
                value is not None
                and (name := self._first(*names))
                and (name == names[0] or name not in found)
            ):
                found[name], self._rest = value, self._rest.without(field)
        if senders := self._take(SENDER * ("sender" in self._tool.parameters), STORE, use=SENDER):
            found["sender"] = self._id(senders[0])
        return found | self._where()

    def stores(self) -> list[Arguments]:
        if "stores" in self._tool.parameters:
            return [{"stores": list(map(self._id, self._take("stores", STORE))) or None}]
        if "store" not in self._tool.parameters:
            return [{}]
        ids, scope = list(map(self._id, self._take("store", STORE))), self._rest.scope
        self._rest = self._rest.without("scope")
        if scope in ("all", "shops"):
            return [{"store": ALL_STORES}]
        ids = [self._vocabulary.home] * (scope == "mine" and (bool(ids) or not self._tool.writes)) + ids
        return [{"store": id} for id in dict.fromkeys(ids)] or [{}]

    def check_all_used(self) -> None:
        if self._rest.limit == MOST_ROWS:
            self._rest = self._rest.without("limit")
        for field in self._rest.without(*_GO_WITHOUT_SAYING).stated():
            if field == "names":
                raise UnusedError(self._rest.names[0].text, self._asked.naming([], self._rest.names))
            words = " and ".join(each.text for each in self._rest.conditions) if field == "conditions" else ""
            raise UnusedError(words or self._asked.words_for(field), self._asked.without(field))

    def _first(self, *parameters: str) -> str:
        return next((name for name in parameters if name in self._tool.parameters), "")

    def _take(self, parameter: str, *fields: str, use: str = "") -> list[Name]:
        names = self._rest.named(*fields, use=use) if parameter else []
        self._rest = self._rest.naming([], names)
        return names

    def _id(self, name: Name) -> str:
        return references(name, self._vocabulary)[0]

    def _goods(self) -> Arguments:
        tool, goods = self._tool, self._rest.named(*GOODS)
        if self._rest.is_found and "skus" in tool.parameters and not tool.writes:
            self._rest = self._rest.without("is_found")
            return {"skus": FOUND}
        if not goods:
            return {}
        is_exact = all(name.is_one_product for name in goods)
        if (
            len(goods) == 1
            and not is_exact
            and goods[0].ids
            and (own := self._first(goods[0].field, "group"))
        ):
            return {own: self._id(self._take(own, *GOODS)[0])}
        if "skus" in tool.parameters and (
            is_exact or "where" not in tool.parameters or not all(n.ids for n in goods)
        ):
            return {"skus": list(dict.fromkeys(self._skus(self._take("skus", *GOODS))))}
        return {}

    def _skus(self, goods: list[Name]) -> Iterator[str]:
        takes_groups = self._tool.name in TAKE_GROUPS
        for name in goods:
            if name.is_one_product or (takes_groups and name.field in GROUPS):
                yield name.ids[0]
            elif self._tool.name == "product_comparison" and name.ids and len(goods) == 1:
                yield name.text
            elif len(products := self._vocabulary.products(name)) == 1:
                yield products[0].sku
            else:
                raise WhichError(name)

    def _suppliers(self) -> Arguments:
        several = self._rest.named(SUPPLIER)[1:]
        parameter = self._first("suppliers") or ("" if several else self._first("supplier"))
        ids = list(map(self._id, self._take(parameter, SUPPLIER)))
        return {parameter: ids if parameter == "suppliers" else ids[0]} if ids else {}

    def _prices(self) -> Arguments:
        found, rest = {}, []
        for each in self._rest.conditions:
            name = {"<": "max_price", ">": "min_price"}.get(each.op[:1], "") if each.field == "price" else ""
            name = "in_stock" if (each.field, each.op) == ("in", "") else name
            if name in self._tool.parameters and not isinstance(each.value, str):
                found[name] = name == "in_stock" or each.value
            else:
                rest.append(each)
        self._rest = self._rest.but(conditions=rest)
        return found

    def _period(self) -> Arguments:
        if len(periods := self._rest.periods) == 1 and (name := self._first("period", "horizon")):
            self._rest = self._rest.without("periods")
            return {name: periods[0]}
        return {}

    def _where(self) -> Arguments:
        rest = self._rest
        if "where" not in self._tool.parameters:
            return {}
        places = [name for name in rest.names if name.field == STORE]
        conditions, periods = rest.conditions, rest.periods
        if len(periods) == 1 and any(
            each.field in ("sold", "unsold", "new", "units", "revenue") for each in conditions
        ):
            conditions, periods = (
                [x.model_copy(update={"period": x.period or periods[0]}) for x in conditions],
                [],
            )
        where = filters(
            rest.naming([], places).but(scope="", conditions=conditions), self._vocabulary, [PRODUCT], []
        )
        self._rest = rest.but(names=places, conditions=[], periods=periods)
        return {"where": [each.model_dump(exclude_defaults=True) for each in where]} if where else {}
