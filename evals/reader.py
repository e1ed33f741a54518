"""Score the reader's plans on authors that its tagger was trained without.

    uv run --group train python -m team.reader.training --without garden_centre toy_shop --out held.onnx
    uv run python -m evals.reader garden_centre toy_shop --tagger held.onnx

A message is right if its plan is the one that its author's own tags give.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from random import Random

import pandas as pd

from team.conversations import Context
from team.core.roster import load_roster
from team.reader.assembler import Assembler
from team.reader.assembly.calls import Caller
from team.reader.meaning.linking import Lexis, Vocabulary
from team.reader.plan import Plan
from team.reader.planner import Planner, is_declined
from team.reader.requests import GOODS, PRODUCT
from team.reader.tagging.clues import words_of
from team.reader.tagging.tagger import SHIPPED, Tagger
from team.reader.tagging.tags import NAMES, clauses
from team.reader.training.composing import filled
from team.reader.training.lessons import LESSONS, Lesson, Message, conversations
from team.reader.training.shops import InventedShop
from team.team import AGENTS
from tools.shop.catalogue import Catalogue
from tools.shop.directory import Directory, Store, Supplier
from tools.shop.tables import conform

TODAY = date(2026, 12, 31)
CONVERSATIONS_PER_SHOP = 25


def vocabulary_of(shop: InventedShop, lessons: list[Lesson]) -> Vocabulary:
    """The invented shop, with the names that the lessons write out."""
    written: dict[str, list[str]] = {role: [] for role in NAMES}
    for text, role in (piece for lesson in lessons for part in lesson for piece in part.pieces):
        if "{" not in text and text.strip() and role.partition(":")[0] in NAMES:
            written[role.partition(":")[0]].append(text)
    rows = [
        {"sku": sku, "upc": barcode, "name": name, "brand": name.split()[0], "category": category}
        for (name, _), sku, barcode, category in zip(
            shop.products, shop.skus, shop.barcodes, shop.categories * 99, strict=False
        )
    ]
    for at, text in enumerate(dict.fromkeys(written["name"])):
        is_code = re.fullmatch(r"\S*\d{3}\S*|[A-Z]+-\S+", text)
        rows.append({"sku": text if is_code else f"own-{at}", "name": f"Article {at}" if is_code else text})
    stores = shop.stores | {
        text if text.isdigit() else f"s{at}": text
        for at, text in enumerate({t.lower(): t for t in written["store"]}.values())
    }
    suppliers = {text.lower(): text for text in [*shop.suppliers, *written["supplier"]]}
    lexis = Lexis(
        Catalogue(conform("products", pd.DataFrame(rows).assign(price=range(1, len(rows) + 1)))),
        Directory(
            "store",
            [Store(id, name, "warehouse" if name == "warehouse" else "store") for id, name in stores.items()],
        ),
        Directory(
            "supplier", [Supplier(f"V{at}", name, *[None] * 4) for at, name in enumerate(suppliers.values())]
        ),
        {},
    )
    return Vocabulary(lexis, next(iter(stores)), TODAY)


def after(plan: Plan, context: Context, vocabulary: Vocabulary) -> Context:
    """As if every call had answered, with three products where it lists some."""
    if (question := plan.question) and question.which:
        return context.asking(question.which.text, list(question.choices), plan.waiting)
    if not (requests := [part.request for part in plan.parts if part.steps]):
        return context
    named = [
        name.ids[0] for each in requests for name in each.named(*GOODS) if name.field == PRODUCT and name.ids
    ]
    return Context(requests=requests, skus=named or list(vocabulary.catalogue.products)[:3])


def marks(path: Path, planner: Planner) -> Iterator[tuple[str, str, Plan, Plan]]:
    random, every = Random(0), conversations(path)
    for start in range(0, len(every), CONVERSATIONS_PER_SHOP):
        shop, some = InventedShop(random), every[start : start + CONVERSATIONS_PER_SHOP]
        vocabulary = vocabulary_of(shop, [lesson for each in some for lesson in each])
        for conversation in some:
            context = Context()
            for message in (Message(filled(lesson, shop)) for lesson in conversation):
                text = message.text
                words = words_of(text, [vocabulary.lexis.known], planner.tagger.everyday, context.last_action)
                tagged, assembler = (
                    clauses(text, words, message.tags(words)),
                    Assembler(Caller(planner.tools, vocabulary), context),
                )
                wanted = assembler.picked(text.strip()) or assembler.plan(tagged)
                got = planner.plan(text, vocabulary, context, lambda _: False)
                read = clauses(text, words, planner.tagger.taggings(words)[0][1])
                yield (
                    _mark(wanted, got),
                    " ".join(map(str, tagged)) + "\n    read " + " ".join(map(str, read)),
                    wanted,
                    got,
                )
                context = after(wanted, context, vocabulary)


def _mark(wanted: Plan, got: Plan) -> str:
    if is_declined(wanted):
        return "rightly declined" if is_declined(got) or not got.is_sure else "wrong"
    return (
        "right"
        if wanted.gist() == got.gist()
        else "declined"
        if is_declined(got) or not got.is_sure or got.question
        else "wrong"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("authors", nargs="+", choices=[path.stem for path in LESSONS])
    parser.add_argument("--tagger", type=Path, default=SHIPPED)
    parser.add_argument(
        "--show", nargs="*", default=[], choices=["right", "rightly declined", "declined", "wrong"]
    )
    options = parser.parse_args()
    planner = Planner(Tagger(options.tagger), load_roster(AGENTS).tools)
    for path in (path for path in LESSONS if path.stem in options.authors):
        counts: Counter[str] = Counter()
        for mark, tagging, wanted, got in marks(path, planner):
            counts[mark] += 1
            if mark in options.show:
                plans = [[str(part.steps or part.doubt) for part in plan.parts] for plan in (wanted, got)]
                print(f"{mark}: {tagging}\n    wanted {plans[0]}\n    got {plans[1]}")
        print(
            path.stem,
            ", ".join(f"{mark} {count / counts.total():.1%}" for mark, count in sorted(counts.items())),
        )


if __name__ == "__main__":
    main()
