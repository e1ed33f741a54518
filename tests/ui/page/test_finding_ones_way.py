"""In a browser: the address, products' pages, long tables, phones and a lost connection."""

import re

import pandas as pd
import pytest

from tests.ui.page.browsing import ask, expect, press, tab, unfolded

pytestmark = pytest.mark.browser

NAMES = [f"Huewell Interior Wall Paint {shade} Matte Finish 1 gal" for shade in ("Sage", "Slate", "Sand")]


@pytest.fixture
def paint_shop(new_team):
    skus = [f"PNT-{at}" for at in range(1, 13)]
    names = NAMES + [f"Brush No {at}" for at in range(4, 13)]
    units = [1200, 900, 95, *range(9, 0, -1)]
    sales = pd.DataFrame({"date": "2026-06-30", "sku": skus, "units": units})
    stock = pd.DataFrame({"sku": skus, "name": names, "price": 30, "on_hand": 0, "reorder_point": 30})
    return new_team({"inventory": stock, "sales": sales})


def test_the_address_keeps_the_tab_the_list_and_the_store(team, serve, visit):
    page = visit(serve(team))
    page.get_by_label("Your store").select_option("12")
    orders = tab(page, "Orders")
    orders.get_by_label("Budget").fill("130")
    press(orders, "All stores")
    expect(orders).to_contain_text("Left out by the budget")
    expect(orders.get_by_label("Budget")).to_have_value("130")
    press(orders, "On order")
    expect(orders).to_contain_text("2 open orders")

    stranger = visit(page.url)

    expect(stranger.locator("#orders")).to_contain_text("2 open orders")
    expect(stranger.get_by_label("Your store")).to_have_value("12")
    stranger.goto(page.url.partition("?")[0] + "?tab=orders&view=gone&scope=x&store=77")
    expect(stranger.locator("#orders")).to_contain_text("lines to buy")


def test_a_products_name_opens_its_page_and_back_leaves_the_tab_as_it_was(team, serve, visit):
    page = visit(serve(team))
    product = page.locator("#product")
    ask(page, "Reorder COF-500", "ST-0001").get_by_role("link", name="Coffee Beans 500g").first.press("Enter")

    expect(product.get_by_role("row", name="Hilltop").first).to_contain_text("33")
    product.get_by_role("heading", name="Open orders").scroll_into_view_if_needed()
    expect(product).to_contain_text("P11")
    product.get_by_role("heading", name="Settings").scroll_into_view_if_needed()
    product.get_by_label("Lead time (days)").fill("12")
    press(product, "Save")
    expect(product.get_by_role("row", name="lead time")).to_contain_text("12 days")

    page.go_back()
    units = page.locator("#approvals").get_by_label("Units of")
    units.fill("77")
    page.locator("#approvals").get_by_role("link", name="Coffee Beans").click()
    expect(product.get_by_role("heading", name="Morrow Coffee Beans 500g")).to_be_visible()
    linked = visit(page.url)
    page.keyboard.press("Escape")
    expect(units).to_be_visible()
    expect(units).to_have_value("77")
    expect(linked.locator("#product")).to_contain_text("Larkspur Imports")


def test_a_long_table_is_sorted_and_searched_and_fits_a_phone(paint_shop, serve, visit):
    page = visit(serve(paint_shop), width=390)
    answer = ask(page, "Top 12 products by units sold", "1,200")
    rows = answer.locator("tbody tr:visible")

    answer.get_by_role("button", name="Units sold").press("Enter")
    expect(rows.first).to_contain_text("Sage")
    answer.get_by_role("button", name="Units sold").press("Enter")
    expect(rows.first).to_contain_text("Brush No 12")
    answer.get_by_label("Search these 12 rows").fill("paint sa")
    expect(rows).to_contain_text(["Sand", "Sage"])
    expect(rows).to_have_count(2)

    answer.locator("shelf-chart").scroll_into_view_if_needed()
    expect(answer.locator("shelf-chart")).to_contain_text(re.compile("Sage.+Slate.+Sand"))
    fits = "[...document.querySelectorAll('.text')].every(x => x.scrollWidth <= x.clientWidth)"
    ask(page, "Show the buy list", "12 lines to buy")
    page.wait_for_function(fits)
    expect(unfolded(tab(page, "Orders"), "12 lines")).to_contain_text("Brush No 12")
    page.wait_for_function(fits)


def test_a_new_conversation_at_one_store_leaves_the_others(team, serve, visit):
    page = visit(serve(team))
    ask(page, "How many green tea do we have?", "10 on hand")
    page.get_by_label("Your store").select_option("12")
    expect(page.get_by_role("heading", name="Today at Hilltop")).to_be_visible()
    ask(page, "How many green tea do we have?", "70 on hand")

    press(page, "New conversation")
    ask(page, "How much is COF-500?", "9.00")
    page.reload()

    expect(page.locator("#transcript .text")).to_have_text([re.compile("9.00")])
    page.get_by_label("Your store").select_option("11")
    expect(page.locator("#transcript .text")).to_have_text([re.compile("10 on hand")])


def test_the_page_outlives_a_lost_connection(team, serve, visit):
    team.ask("Reorder the green tea")
    page = visit(serve(team))
    expect(tab(page, "Orders")).to_contain_text("lines to buy")
    tab(page, "Chat")
    units = page.locator("#approvals").get_by_label("Units of")
    units.fill("72")

    page.context.set_offline(True)
    tab(page, "Orders")
    expect(page.locator("#toast")).to_contain_text("did not answer")
    tab(page, "Chat")
    page.get_by_label("Your store").select_option("12")
    page.context.set_offline(False)

    expect(page.get_by_role("heading", name="Today at Hilltop")).to_be_visible()
    expect(page.locator("#chat-screen [lost]:visible")).to_have_count(0)
    expect(page.get_by_label("Your store")).to_have_value("12")
    expect(units).to_have_value("72")


def test_a_scan_never_becomes_a_quantity(team, serve, visit):
    team.ask("Reorder the green tea")
    page = visit(serve(team))
    units = page.locator("#approvals").get_by_label("Units of")
    units.fill("72")
    page.keyboard.press("Enter")
    expect(page.locator("#approvals")).to_contain_text("Saved.")

    page.keyboard.type("012345678912\n")
    expect(page.locator("#transcript .text")).to_contain_text(["Beans 500g"])
    units.focus()
    page.keyboard.type("012345678929\n")

    expect(page.locator("#transcript .text")).to_contain_text(["Beans 500g", "Beans 1kg"])
    expect(units).to_have_value("72")
    assert team.order("ST-0001").line("TEA-014").quantity == 72


def test_files_are_chosen_in_two_goes_and_one_too_large_is_told_the_limit(new_team, hardware, serve, visit):
    data = tab(visit(serve(new_team(None, upload_megabytes=1))), "Data")
    texts = {
        "stock.csv": "sku,store,on_hand\nHAM,A,3\n",
        "huge.csv": "x" * 2**20,
        "suppliers.csv": "supplier_id,name\nV7,Northway\n",
    }
    for name, text in texts.items():
        file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        data.get_by_label("Your files", exact=True).set_input_files(file)

    expect(data.page.locator("#toast")).to_contain_text("huge.csv is over the limit of 1 MB")
    press(data, "Preview")
    expect(data.locator(".mapping summary strong")).to_have_text(["stock.csv", "suppliers.csv"])


def test_a_phone_shows_what_to_buy_and_its_cost_without_scrolling_sideways(team, serve, visit):
    page = visit(serve(team))
    expect(unfolded(tab(page, "Orders"), "Larkspur")).to_contain_text("Green Tea")

    page.set_viewport_size({"width": 390, "height": 844})

    expect(page.locator("#orders shelf-table.cards")).to_be_visible()
    page.wait_for_function(
        """[...document.querySelectorAll('#orders td:is([data-label="To buy"], [data-label=Cost])')]
        .filter(x => x.getBoundingClientRect().right <= innerWidth).length == 4"""
    )


def test_long_names_and_large_sums_are_never_cut_off_on_a_phone(new_team, serve, visit):
    skus = [f"SCREWDRIVER_SET_PROFESSIONAL_GRAPHITE_2027_000000{at}" for at in range(8)]
    name = "Hochleistungsedelstahlsicherheitsschraubendrehersatz with Carrying Case"
    stock = {"sku": skus, "name": name, "supplier": name, "cost": 9e7, "on_hand": 0, "reorder_point": 30}
    page = visit(serve(new_team({"inventory": pd.DataFrame(stock)})), width=390)
    # A message that is sent during a frame arrives once that frame is painted.
    page.evaluate(
        """() => {
          const { port1, port2 } = new MessageChannel();
          window.cutOff = new Set();
          port1.onmessage = () => {
            for (const x of document.querySelectorAll("#orders :is(.text, td, .what, .lines)")) {
              if (x.scrollWidth > x.clientWidth + 1) cutOff.add(x.className);
            }
          };
          const watch = () => port2.postMessage(requestAnimationFrame(watch));
          requestAnimationFrame(watch);
        }"""
    )

    orders = tab(page, "Orders")
    expect(unfolded(orders, "8 lines").locator("shelf-table.cards")).to_be_visible()
    press(orders, "Draft all")
    orders.locator(".lines input").first.fill("12345")
    expect(orders.get_by_role("button", name="Save changes")).to_be_visible()

    assert page.evaluate("[...cutOff]") == []
    assert orders.locator(".lines").evaluate("x => x.scrollHeight <= x.clientHeight")


def test_charts_are_made_ready_in_a_lull_and_still_drawn_if_that_failed(team, serve, visit):
    page = visit(serve(team))
    page.wait_for_function("'Plotly' in window")

    page.route("**/plotly-*", lambda route: route.abort(), times=1)
    with page.expect_event("requestfailed", lambda request: "plotly" in request.url):
        page.reload()

    forecast = ask(page, "Forecast the green tea for the next 4 weeks", "Sales and forecast")
    expect(forecast.locator("shelf-chart .trace")).to_have_count(3)
