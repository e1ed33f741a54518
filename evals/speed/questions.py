"""Questions of every kind. Each is new to the cache: about another product, store or period."""

from random import Random

from team import Team

ONE_PRODUCT = {
    "details": "How much is {a.sku}?",
    "stock": "How many {a.name} do we have?",
    "stock everywhere": "How many {a.sku} do we have across all stores?",
    "sales": "How many {a.sku} did we sell in the last 90 days?",
    "forecast": "Forecast {a.sku} for the next 4 weeks",
    "reorder check": "What is the reorder point for {a.sku}?",
    "movements": "Show the stock movements of {a.sku}",
    "supplier": "How reliable is the supplier of {a.sku}?",
    "comparison": "Compare {a.sku} and {b.sku}",
    "substitutes": "What can I offer instead of {a.sku}?",
    "search": "Recommend a {noun} under ${days}0",
    "buy to a date": "How many {a.sku} do I need to last the next {days} days? Don't order.",
    "new price": "What if {a.sku} is {days}% off next month?",
    "draft": "Order 24 units of {a.sku}",
}
WHOLE_SHOP = {
    "ranking": "Top 5 sellers in the last {days}0 days across all stores",
    "revenue by category": "Revenue by category in the last {days}0 days across all stores",
    "fallers": "Which products are down the most in the last {days} days, across all stores?",
    "why": "Why did revenue change in the last {days} days across all stores?",
    "weekly review": "Show the weekly review for store {store}",
    "purchase plan": "Show a purchase plan for the next 6 months for store {store}",
    "audit": "Are the reorder levels right at store {store}?",
    "promotions": "Which promotions worked at store {store}?",
    "low stock": "What is running low at store {store}?",
    "stockout risk": "What is about to run out at store {store}?",
    "excess": "What is overstocked at store {store}?",
    "buy list": "Show the buy list for store {store} with a budget of ${days}00",
    "transfers": "What could be transferred to store {store} instead of buying?",
    "what if": "What if sales rise {days}%?",
    "guide": "How do I paint a room of {days} square metres?",
}


def questions(team: Team, count: int, seed: str) -> dict[str, list[str]]:
    """`count` of each kind about one product, and a few of each other kind."""
    random, shop = Random(seed), team.shop
    stores = [store.id for store in shop.stores if not store.is_warehouse]
    products = list(shop.catalogue.products.values())

    def filled(template: str, count: int) -> list[str]:
        numbers, start = random.sample(range(20, 73), count), random.randrange(len(stores))
        return [
            template.format(
                a=a,
                b=random.choice(products),
                noun=a.name.partition(" ")[2].lower(),
                days=numbers[at],
                store=stores[(start + at) % len(stores)],
            )
            for at, a in enumerate(random.sample(products, count))
        ]

    return {kind: filled(template, count) for kind, template in ONE_PRODUCT.items()} | {
        kind: filled(template, min(count, 4)) for kind, template in WHOLE_SHOP.items()
    }
