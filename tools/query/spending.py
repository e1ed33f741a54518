"""What the purchase orders in the files come to, at cost."""

import numpy as np
import pandas as pd

from tools.errors import UnclearError
from tools.query.figures import Column, Figures
from tools.query.groupings import BY_TIME, By, by_entry, group
from tools.query.scope import Scope, covered_part
from tools.shop.purchases import order_lines
from tools.shop.sales import Floats
from tools.shop.shop import Shop
from tools.text.markdown import counted
from tools.text.periods import Period


def ordering_period(shop: Shop, text: str, by: By) -> Period | None:
    """The order dates that a question is about. None if it needs none and some order has none."""
    ordered = order_lines(shop)["ordered"]
    if ordered.empty:
        raise UnclearError("That needs a purchase orders file, with the columns sku and quantity.")
    if not text and by not in BY_TIME and ordered.isna().any():
        return None
    if ordered.isna().all():
        raise UnclearError("The purchase orders have no order dates, so I can only total all of them.")
    last = ordered.max().date()
    covered = Period(ordered.min().date(), max(last, shop.last_sale or last))
    return covered_part(text, covered, "purchase orders", today=shop.last_sale)


def spend_figures(scope: Scope, by: By) -> Figures:
    lines, notes = _chosen_lines(scope)
    suppliers = [supplier.id for supplier in scope.shop.suppliers]
    grouping = by_entry("supplier", suppliers) if by == "supplier" else group(scope, by)
    if grouping.axis == "product":
        places = lines["product"].to_numpy()
    elif grouping.axis == "day":
        places = (lines["ordered"] - pd.Timestamp(scope.dates.first)).dt.days.to_numpy(np.intp)
    else:
        ids = lines["store" if by == "store" else "supplier_id"].fillna(grouping.keys[-1])
        places = pd.Index(grouping.keys).get_indexer(ids)

    def total(amounts: Floats) -> Floats:
        return grouping.sum(np.bincount(places, amounts, len(grouping.codes)).astype(float))

    costs = lines["quantity"].to_numpy() * scope.listed("cost")[lines["product"]]
    count, costed = total(np.ones(len(lines))), total(np.isfinite(costs).astype(float))
    spend = np.where((count > 0) & (costed == 0), np.nan, total(np.nan_to_num(costs)))
    notes.insert(0, "That is the quantity ordered in the files, received or not, at today's costs.")
    if uncosted := int(np.isnan(costs).sum()):
        notes.append(f"Left out: {counted(uncosted, 'order line')} with no cost or no quantity.")
    occurs = None if by in BY_TIME else count[:-1] > 0
    beside = [Column("Order lines", "units", count)]
    return Figures(scope, grouping, Column("Spend", "money", spend), beside, notes, occurs)


def _chosen_lines(scope: Scope) -> tuple[pd.DataFrame, list[str]]:
    lines, notes = order_lines(scope.shop), []
    wanted = scope.includes[lines["product"]]
    if scope.supplier_id:
        wanted &= (lines["supplier_id"] == scope.supplier_id).to_numpy()
    lines = lines[wanted]
    for column, lacking, is_needed in (("store", "store", scope.store), ("ordered", "date", scope.period)):
        if is_needed and (count := int(lines[column].isna().sum())):
            notes.append(f"Left out: {counted(count, 'order line')} with no {lacking}.")
    if scope.store:
        lines = lines[lines["store"] == scope.store.id]
    if scope.period:
        lines = lines[
            lines["ordered"].between(pd.Timestamp(scope.period.first), pd.Timestamp(scope.period.last))
        ]
    return lines, notes
