"""Correcting a stock figure, explaining it, and undoing a receipt."""

import pytest

from tests.hardware_shop import STOCK, count, held, received, upload
from tools.errors import OrderError, UnclearError


def test_a_correction_is_said_back_and_outlives_the_same_file(hardware):
    said = hardware.tools().correct_stock(["SAW"], 14, reason="Stocktake").to_markdown()
    upload(hardware, stock=STOCK)

    assert all(words in said for words in ("Hand Saw", "store A", "**14 on hand**", "in place of 50"))
    assert held(hardware, sku="SAW") == (14, 0)
    count(hardware, 11, sku="SAW")
    assert held(hardware, sku="SAW") == (11, 0)


def test_the_figure_is_explained_by_its_count_and_the_movements_since(hardware):
    id = received(hardware)
    hardware.tools().write_off(["HAM"], 2, reason="Cracked")

    rows = hardware.tools().explain_stock(["HAM"]).rows()

    assert [(row["units"], row["order"], row["reason"]) for row in rows] == [
        (5, None, None),
        (25, id, None),
        (-2, None, "Cracked"),
    ]
    assert held(hardware) == (28, 0)


@pytest.mark.parametrize(("tool", "units"), [("write_off", 6), ("write_off", 0), ("correct_stock", -1)])
def test_an_impossible_change_of_stock_is_refused(hardware, tool, units):
    with pytest.raises(UnclearError):
        getattr(hardware.tools(), tool)(["HAM"], units)

    assert held(hardware) == (5, 0)


def test_a_mistaken_receipt_is_undone_once(hardware):
    id = received(hardware)

    hardware.undo_receipt(id)

    assert (held(hardware), hardware.order(id).status) == ((5, 25), "approved")
    with pytest.raises(OrderError, match="none can be undone"):
        hardware.undo_receipt(id)
