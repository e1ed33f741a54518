"""The codes in a sales file that are not goods, such as postage, fees and a till's open-price key."""

import pandas as pd

from tools.shop.shop import Shop, per_shop

FEWEST_PRICES, MOST_LINES_TO_A_PRICE, PRICE_SPREAD = 12, 3, 4

# Only a name's last word says what it is: a carriage clock is a clock.
_CHARGE = (
    r"(?i)\b(?:postage|p&p|carriage|shipping|delivery|freight|handling|fee|charge|surcharge|commission"
    r"|discount|adjustment|rounding|gratuity|donation)s?\W*$"
)


@per_shop
def charges(shop: Shop) -> list[str]:
    """Those that the files neither cost, stock nor buy, and that have a charge's name or no usual price."""
    tables = shop.tables
    others = tables.products[tables.products["cost"].isna()]
    if others.empty:
        return []
    for table in (tables.inventory, tables.purchase_orders):
        others = others[~others["sku"].isin(table["sku"].unique())]
    is_open_priced = others["sku"].isin(_open_priced(shop, others["sku"].tolist()))
    skus: list[str] = others["sku"][others["name"].str.contains(_CHARGE) | is_open_priced].tolist()
    return skus


def _open_priced(shop: Shop, skus: list[str]) -> pd.Series:
    """Their prices are both many and far apart. A clearance has few, and discounts stay close together."""
    sales = shop.sales
    rows = sales.rows(skus, None, sales.covered)
    rows = rows[sales.price[rows] > 0]
    prices = pd.Series(sales.price[rows]).groupby(sales.product[rows])
    are_many = prices.nunique() >= (prices.size() / MOST_LINES_TO_A_PRICE).clip(FEWEST_PRICES)
    are_apart = prices.quantile(0.75) >= PRICE_SPREAD * prices.quantile(0.25)
    return shop.tables.products["sku"].iloc[are_many.index[are_many & are_apart]]
