"""What the shop's orders file does to an order of 25 hammers that was made here."""

import pytest

from tests.hardware_shop import held, ordered, upload


def export(team, id, *rows):
    header = "po,sku,store,quantity,quantity_received,received,status\n"
    upload(team, purchases=header + "".join(f"{id},HAM,A,{row}\n" for row in rows))


def status(team, id):
    with team.desk().book.reading() as book:
        return book.order(id).status


@pytest.mark.parametrize("is_booked", [True, False])
@pytest.mark.parametrize("ending", ["booking", "file"])
def test_the_rest_of_a_short_delivery_stays_on_order_until_it_comes(hardware, is_booked, ending):
    id = ordered(hardware)
    if is_booked:
        hardware.decide(id, "receive", quantities={"HAM": 12})

    export(hardware, id, "25,12,2026-12-02,")
    assert held(hardware) == (17, 13)

    if ending == "booking":
        hardware.decide(id, "receive")
    else:
        export(hardware, id, "25,25,2026-12-03,")
    assert (held(hardware), status(hardware, id)) == ((30, 0), "received")


@pytest.mark.parametrize(
    ("rows", "due"),
    [
        (["25,12,2026-12-02,closed"], 0),
        (["25,12,2026-12-02,cancelled"], 0),
        (["25,12,,closed"], 0),
        (["25,,,cancelled"], 0),
        (["12,12,2026-12-02,"], 0),
        (["25,12,2026-12-02,received"], 13),
        (["25,,,draft"], 13),
        (["25,12,2026-12-02,closed", "13,,,open"], 13),
    ],
)
def test_only_a_file_that_says_so_closes_a_short_line(hardware, rows, due):
    export(hardware, id := ordered(hardware), "25,12,2026-12-02,")

    export(hardware, id, *rows)

    assert held(hardware) == (17, due)
    hardware.undo_import()
    assert held(hardware) == (17, 13)


def test_an_order_that_the_file_cancels_is_cancelled_until_that_is_undone(hardware):
    export(hardware, id := ordered(hardware), "25,,,cancelled")
    assert (held(hardware), status(hardware, id)) == ((5, 0), "cancelled")

    hardware.undo_import()

    assert (held(hardware), status(hardware, id)) == ((5, 25), "approved")


def test_a_received_date_closes_a_short_line_of_the_shops_own_order(hardware):
    export(hardware, "P1", "25,12,2026-11-02,")

    assert held(hardware) == (5, 0)
