"""What the guard is told about a shop."""

from datetime import date
from pathlib import Path

import yaml

from team.core.guard.contacts import ending
from team.core.turn import Background
from tools.markdown import day, listed
from tools.shop import Shop, per_shop

_WORDING = yaml.safe_load(Path(__file__).with_name("shop_wording.yaml").read_bytes())


@per_shop
def background(shop: Shop) -> Background:
    return Background(
        owner="the shop",
        names=[each.name for each in [*shop.stores, *shop.suppliers] if each.name],
        **_WORDING,
        data_date=shop.last_sale or shop.tables.stock_date or shop.imported,
        data_age=_age(shop.tables.stock_date, shop.last_sale, shop.imported),
        phone_endings={ending(supplier.phone) for supplier in shop.suppliers if supplier.phone},
        is_code=lambda text: bool(shop.catalogue.with_code(text)) or text in shop.purchase_numbers,
        name_of=lambda sku: shop.catalogue[sku].name,
    )


def _age(counted: date | None, last_sale: date | None, imported: date) -> str:
    dated = {"stock counted on": counted, "sales up to": last_sale}
    known = listed([f"{what} {day(when)}" for what, when in dated.items() if when])
    return f"which have {known}" if known else f"as imported on {day(imported)}"
