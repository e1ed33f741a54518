"""Time the importer against pandas.read_csv, or fuzz it."""

import argparse
import gzip
import io
import resource
import time
import traceback
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import pandas as pd

from tools.errors import DataError
from tools.importing.files.mapping import PageMapping
from tools.importing.questions import ChoiceNeeded
from tools.importing.report import import_report
from tools.importing.samples import Sample
from tools.importing.upload import read_upload
from tools.importing.vocabulary import SPELLINGS
from tools.shop.snapshots import Snapshots
from tools.shop.tables import Tables

SAMPLES = {
    "products": "sku,name,barcode,price,cost,supplier,pack size,status\n"
    "A,Mug,012,$2.50,1,V1,6,active\nB,Green tea,,4,2,V2,1,discontinued\n",
    "stores": "store,name,kind\n1,North,store\n2,Depot,warehouse\n",
    "suppliers": "supplier_id,name,lead time\nV1,Acme,7\nV2,Bolt,14\n",
    "stock": "sku,store,on hand,aisle,min,count date\nA,1,5,A1,2,2025-01-31\nB,2,7,B1,3,2025-01-31\n",
    "sales": "date,sku,store,qty,price,currency,status\n"
    "2025-01-13,A,1,2,2.5,USD,paid\n2025-01-14,B,2,1,4,USD,cancelled\n2025-01-15,A,1,-1,2.5,USD,refunded\n",
    "more sales": "date,receipt,sku,store,qty,net sales\n13/01/2025,7,A,1,2,5\n16/01/2025,8,B,1,3,12\n",
    "orders": "po,sku,quantity,ordered,received,qty received,status\n"
    "P1,A,5,2025-01-02,2025-01-09,5,closed\nP2,B,6,2025-01-03,,,open\n",
    "more orders": "po,sku,quantity,promised\nP2,B,6,2025-01-20\nP3,A,1,2025-01-21\n",
    "stock by store": "sku,name,North,Depot\nA,Mug,1,2\nB,Green tea,3,\n",
    "sales by month": "sku,Jan 2025,Feb 2025,Total\nA,1,2,3\nB,3,,3\n",
    "sales by product": "month,A,B\n2025-01,1,2\n2025-02,3,4\n",
    "shopify": "Handle,Title,Option1 Value,Variant SKU,Variant Inventory Qty,Variant Price\n"
    "hat,Hat,S,,1,9\nhat,,L,H-L,2,9\nhat,,,,,\n",
    "shopify orders": "Name,Financial Status,Created at,Lineitem quantity,Lineitem name,Lineitem sku\n"
    "#1,paid,2025-01-13 10:00:00 -0500,1,Hat - S,\n#1,,2025-01-13 10:00:00 -0500,2,Mug,A\n",
    "square": "Token,Item Name,Variation Name,SKU,Price,Current Quantity North,Stock Alert Count North\n"
    "T1,Mug,Regular,A,2.50,4,1\nT2,Cap,Red,,variable,2,\n",
    "lots": "sku,qty,damaged,on order,lot,best before,unit,pack size,Qty lent\n"
    "A,5,1,6,K1,2024-12-31,case,6,1\nA,7,0,0,K2,2026-01-31,each,6,0\n",
    "ventas": "Año,Mes,Código,Cantidad,Unidad,Precio,Descuento,Total\n"
    "2025,1,A,2,dozen,9,10%,16.2\n2025,2,B,1,kg,4,0,4\n",
    "order lines": "order id,item,Anzahl,price\n1,A,2,3\n2,B,1,4\n",
    "order heads": "id,order date,branch,status\n1,2025-01-13,1,paid\n2,2025-01-14,2,void\n",
    "till": "when,Pastry,paid\n2025-01-13,Bun,2\n2025-01-13,Bun,2\n",
    "promotions": "sku,start,end,store,discount\n"
    "A,2025-01-01,2025-01-07,all,20%\nB,2025-02-01,2025-02-01,1,\n",
    "costs": "supplier,sku,name,moq,cost,Cost 100+\nV1,A,Mug,50,1,0.8\nV1,A,Mug,1,2,\n",
    "loyverse": "Handle,SKU,Name,Track stock,Price [North],In stock [North]\n"
    "mug,A,Mug,Y,2,4\ntea,B,Tea,N,4,\n",
    "woocommerce": "ID,Type,SKU,Name,In stock?,Stock,Regular price,Parent\n"
    "1,variable,A,Mug,1,9,,\n2,variation,A-R,Mug - Red,1,parent,3,id:1\n",
    "odoo": "Product,Location,Reserved Quantity,Quantity\n"
    "[A] Mug,WH/Stock/1,0,4\n[A] Mug,Partners/Customers,0,9\n",
    "etsy": "Sale Date,Item Name,Quantity,Price,Discount Amount,Listing ID,SKU\n01/13/25,Mug,2,3,1,7,\n",
    "quickbooks": ",Date,Transaction Type,Num,Qty,Sales Price,Amount\n"
    "Mug,,,,,,\n,2025-01-13,Invoice,1,2,3,6\n",
}
MAPPING = "dates: day-first\nfiles:\n  sales.*:\n    table: sales\n    columns: {units: qty, price: ''}\n"
ODD_CELLS = [
    *("", " ", "-", "n/a", "Total", "0", "-0", "1e308", "1e999", "9" * 40, "1.234", "1,5", "(4)", "2.1E+11"),
    *(
        "01/02/2025",
        "0001-01-01",
        "2025-13-45",
        "²",
        "٣",
        "\0",
        '"',
        "'",
        "=1+1",
        "[A] Mug",
        "a\nb",
        "ß",
        "😀",
    ),
    *("sku", "date", "qty", "store", "name", "status", "received", "Jan", "void", "return", "x" * 500),
]


def fuzz_case(seed: int, folder: Path) -> str:
    """Import a few damaged files, answering any question at random. Only a DataError may come of it."""
    random = Random(seed)
    earlier: Tables | None = None
    try:
        for upload in range(random.choice([1, 1, 2])):
            (source := folder / str(upload)).mkdir()
            for name in random.sample([*SAMPLES], random.randint(1, 3)):
                _write_damaged(source, name, random)
            if random.random() < 0.15:
                (source / "shelftalk.yaml").write_bytes(_damage_bytes(MAPPING.encode(), random))
            earlier = _import_answering(source, earlier, random)
            import_report(earlier).to_markdown()
    except DataError:
        return "refused"
    return "imported"


def _import_answering(source: Path, earlier: Tables | None, random: Random) -> Tables:
    choices: dict[str, str] = {}
    corrections = random.choice([0, 0, 0, 1, 3])
    while True:
        samples: list[Sample] = []
        try:
            tables = read_upload(source, choices, earlier, on_sheet=samples.append).tables
        except ChoiceNeeded as needed:
            answers = {question.key: random.choice([*question.options]) for question in needed.questions}
            assert answers.items() - choices.items(), f"asked again: {needed}"
            choices |= answers
            continue
        if not (corrections and samples):
            return tables
        corrections -= 1
        choices |= _correction(random.choice(samples), random)


def _correction(sample: Sample, random: Random) -> dict[str, str]:
    """Choose any table or any field, as a person could in the page."""
    mapping = sample.correctable
    assert sample.totals or not sample.parts
    if mapping.table not in SPELLINGS or not sample.cells or random.random() < 0.3:
        mapping = PageMapping(table=random.choice([*SPELLINGS]))
    else:
        mapping = mapping.with_column(
            random.choice([*sample.cells]), random.choice(["", *SPELLINGS[mapping.table]])
        )
    return {sample.key: mapping.model_dump_json()}


def _write_damaged(folder: Path, name: str, random: Random) -> None:
    rows = [line.split(",") for line in SAMPLES[name].splitlines()]
    for _ in range(random.choice([0, 1, 1, 2, 4])):
        row, at = random.choice(rows), random.randrange(len(rows[0]))
        match random.choice(["cell", "cell", "cell", "column", "blank", "repeat", "cut"]):
            case "cell":
                row[at] = random.choice(ODD_CELLS)
            case "column" if len(row) > 1:
                rows = [each[:at] + each[at + 1 :] for each in rows]
            case "blank":
                rows[1:] = [[*each[:at], "", *each[at + 1 :]] for each in rows[1:]]
            case "repeat":
                rows.append([*row])
            case "cut":
                del rows[random.randint(1, len(rows)) :]
    suffix = random.choice([".csv"] * 5 + [".csv.gz", ".parquet", ".xlsx", ".zip"])
    content = io.BytesIO()
    if suffix == ".xlsx":
        printable = [[cell.replace("\0", "") for cell in row] for row in rows]
        pd.DataFrame(printable).to_excel(content, header=False, index=False)
    elif suffix == ".parquet":
        pd.DataFrame({header: cells for header, *cells in zip(*rows, strict=True)}).to_parquet(content)
    else:
        text = "\n".join(map(random.choice(",,;\t").join, rows))
        encoded = text.encode(random.choice(["utf-8", "utf-16", "cp1252"]), "replace")
        if suffix == ".zip":
            with zipfile.ZipFile(content, "w") as archive:
                archive.writestr(f"{name}.csv", encoded)
        else:
            content.write(gzip.compress(encoded) if suffix == ".csv.gz" else encoded)
    written = _damage_bytes(content.getvalue(), random) if random.random() < 0.15 else content.getvalue()
    (folder / f"{name}{suffix}").write_bytes(written)


def _damage_bytes(content: bytes, random: Random) -> bytes:
    start = random.randrange(len(content) + 1)
    return (
        content[:start]
        + random.randbytes(random.randint(0, 2))
        + content[start + random.choice([0, 1, 99]) :]
    )


def fuzz(options: argparse.Namespace) -> None:
    warnings.simplefilter("error")
    outcomes: Counter[str] = Counter()
    for seed in range(options.first, options.first + options.cases):
        with TemporaryDirectory() as folder:
            try:
                outcomes[fuzz_case(seed, Path(folder))] += 1
            except Exception as error:
                outcomes["traceback"] += 1
                print(f"seed {seed}: {error!r}, in {traceback.extract_tb(error.__traceback__)[-1].name}")
    print(dict(outcomes))
    raise SystemExit(outcomes["traceback"] > 0)


def speed(options: argparse.Namespace) -> None:
    files = [path for path in options.folder.iterdir() if ".csv" in path.suffixes]
    imports, reads = [], []
    for _ in range(options.repeats):
        with TemporaryDirectory() as home:
            snapshots = Snapshots(Path(home))
            imports.append(_seconds(snapshots.add, options.folder))
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
            recheck = median(_seconds(snapshots.add, options.folder) for _ in range(100))
            reopen = _seconds(snapshots.open, snapshots.add(options.folder))
        reads.append(sum(_seconds(pd.read_csv, path) for path in files))
    imported, read = median(imports), median(reads)
    print(f"CPU time: import {imported:.2f} s, read_csv {read:.2f} s, {imported / read:.1f} times as long")
    print(
        f"Peak memory {peak:.2f} GB; reopening {reopen:.2f} s; checking for changes {recheck * 1000:.2f} ms"
    )


def _seconds(work: Callable[..., object], argument: object) -> float:
    start = time.process_time()
    work(argument)
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    numbers = {speed: {"repeats": 5}, fuzz: {"cases": 3000, "first": 0}}
    for run, defaults in numbers.items():
        command = commands.add_parser(run.__name__)
        command.set_defaults(run=run)
        if run is not fuzz:
            command.add_argument("folder", type=Path)
        for name, default in defaults.items():
            command.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
