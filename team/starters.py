"""Example questions that the loaded data can answer."""

from itertools import islice

from tools.desk import Desk
from tools.shortage import to_buy


def starters(desk: Desk) -> list[str]:
    shop = desk.shop
    products = list(islice(shop.catalogue.products.values(), 2))
    if not products:
        return ["What can you do?"]
    first = products[0]
    plans = [] if shop.tables.inventory.empty else desk.plans("")[0]
    due = next((advice.stock.product for advice in (to_buy(plans, None)[0] if plans else ())), first)
    guides = [text.partition("\n")[0].lstrip("# ") for text in shop.tables.documents["text"]]
    questions = {
        "inventory": ["What is running low?", f"Should we reorder {due.name}?"],
        "sales": ["What were the best sellers last month?", f"Forecast {first.name} for the next 4 weeks"],
        "purchase_orders": ["Which supplier is the least reliable?"],
        "products": [f"Compare {first.name} and {other.name}" for other in products[1:2]],
        "documents": [
            title.replace("How to", "How do I") + "?" for title in guides if title.startswith("How to")
        ][:1],
    }
    return [
        question for table, own in questions.items() if len(getattr(shop.tables, table)) for question in own
    ]
