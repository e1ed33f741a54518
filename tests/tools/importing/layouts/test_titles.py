"""The date above a stock file's header."""

from datetime import date
from io import BytesIO

import pandas as pd
import pytest

from tests.tools.shop_files import load

STOCK = "\nsku,on hand\nA,5\n"


@pytest.mark.parametrize("day", ["25/03/2025", "3/25/25", "2025-03-25", "25th March 2025", "Mar 25, 2025"])
def test_a_title_dates_the_counts(day):
    assert load(stock=f"Stock as at {day}{STOCK}").stock_date == date(2025, 3, 25)


def test_a_workbook_s_title_dates_the_counts():
    rows = [["As of", date(2025, 3, 4)], ["sku", "on hand"], ["A", 5]]
    pd.DataFrame(rows).to_excel(book := BytesIO(), header=False, index=False)

    assert load(**{"stock.xlsx": book.getvalue()}).stock_date == date(2025, 3, 4)


@pytest.mark.parametrize(
    "title", ["As at 03/04/2025", "Printed 25/03/2025", "As at 25/03/2025 against as at 18/03/2025"]
)
def test_a_doubtful_title_dates_nothing(title):
    assert load(stock=title + STOCK).stock_date is None


def test_last_week_s_title_shows_the_order_of_day_and_month():
    earlier = load(stock=f"As at 27/03/2025{STOCK}")

    assert load(earlier=earlier, stock=f"As at 03/04/2025{STOCK}").stock_date == date(2025, 4, 3)


def test_a_column_of_dates_outweighs_the_title():
    stock = "As at 25/03/2025\nsku,on hand,count date\nA,5,2025-03-20\n"

    assert load(stock=stock).stock_date == date(2025, 3, 20)
