"""Example questions that the loaded data can answer."""

from tools.desk import Desk
from tools.orders.worklists import gaps
from tools.planning.shortages import to_buy
from tools.query.facts.takings import trade
from tools.text.terms import terms

BEST_SELLERS = 30


def starters(desk: Desk) -> list[str]:
    shop = desk.shop
    products = list(shop.catalogue.products.values())
    if not products:
        return ["What can you do?"]
    sold = trade(shop)
    # A best seller has a forecast worth seeing, and a short name reads well on a button.
    # A name of one word is more often a charge, such as postage.
    best = (
        [products[at] for at in sold.shares.argsort()[-BEST_SELLERS:] if sold.shares[at]]
        if sold
        else products[:1]
    )
    first = min(best, key=lambda each: (not each.is_active, " " not in each.name, len(each.name)))
    rivals = [each for each in products if each.category == first.category and first.name not in each.name]
    rivals.sort(key=lambda each: -len(set(terms(each.name)) & set(terms(first.name))))
    plans = [] if shop.tables.inventory.empty else desk.plans("")[0]
    due = next((advice.stock.product for advice in (to_buy(plans, None)[0] if plans else ())), first)
    guides = [text.partition("\n")[0].lstrip("# ") for text in shop.tables.documents["text"]]
    questions = {
        "inventory": ["What is running low?", f"Should we reorder {due.name}?"]
        if plans and not gaps(desk, "").is_all_unchecked
        else [f"How many {first.name} do we have?"],
        "sales": ["What were the best sellers last month?", f"Forecast {first.name} for the next 4 weeks"],
        "purchase_orders": ["Which supplier is the least reliable?"],
        "products": [f"Compare {first.name} and {other.name}" for other in rivals[:1]],
        "documents": [
            title.replace("How to", "How do I") + "?" for title in guides if title.startswith("How to")
        ][:1],
    }
    return [
        question for table, own in questions.items() if len(getattr(shop.tables, table)) for question in own
    ]
