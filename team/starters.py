"""Example questions that the loaded data can answer."""

from tools.directory import Store
from tools.shop import Shop


def starters(shop: Shop, home: Store) -> list[str]:
    products = list(shop.catalogue.products.values())
    if not products:
        return ["What can you do?"]
    first = products[0]
    low = (
        shop.catalogue[shelf.sku]
        for shelf in shop.shelves(home.id).values()
        if shelf.on_hand is not None and shelf.on_hand <= (shelf.reorder_point or 0)
    )
    on_order = {(purchase.sku, purchase.store) for purchase in shop.open_purchases}
    due = next((p for p in low if p.is_active and (p.sku, home.id) not in on_order), first)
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
