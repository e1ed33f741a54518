"""Time each kind of question, with no language model, through Python, the command line and the page."""

import argparse
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from team import Team

REPEATS = 20
COMMAND = str(Path(sys.executable).with_name("shelftalk"))
QUESTIONS = {
    "details": "How much is {a.sku}?",
    "search": "Recommend something like a {noun} for a beginner",
    "stock": "How many {a.sku} do we have?",
    "low stock": "What is running low? I am checking {a.sku} too.",
    "comparison": "Compare {a.sku} and {b.sku}",
    "sales": "How many {a.sku} did we sell in the last 90 days?",
    "ranking": "Top 5 sellers in the last {days} days across all stores",
    "forecast": "Forecast {a.sku} for the next 4 weeks",
    "supplier": "How reliable is the supplier of {a.sku}?",
    "draft": "Order 24 units of {a.sku}",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data")
    data = parser.parse_args().data
    with TemporaryDirectory() as home:
        os.environ.update(SHELFTALK_HOME=home, SHELFTALK_MODEL="none", SHELFTALK_DATA=data or "")
        report("command line, first run", _run, [["ask", "hello"]])
        with Team() as team:
            team.warm_up()
            questions = _questions(team)
            for kind, own in questions.items():
                started, reply = time.perf_counter(), team.ask(own[0])
                print(f"{kind}: first {time.perf_counter() - started:.2f} s, {reply.status}")
                report(f"Python, {kind}", team.ask, own[1:])
            team.ask(cached := questions["sales"][0])
            report("Python, cached", team.ask, [cached] * REPEATS)
        report("command line, --help", _run, [["--help"]] * 5)
        report("command line, ask", _run, [["ask", question] for question in questions["sales"][1:6]])
        _time_page(questions["sales"][6:])


def report(name: str, action: Callable[..., object], inputs: Iterable[object]) -> None:
    seconds = []
    for each in inputs:
        started = time.perf_counter()
        action(each)
        seconds.append(time.perf_counter() - started)
    print(
        f"{name}: median {1000 * median(seconds):,.0f} ms, slowest {1000 * max(seconds):,.0f} ms", flush=True
    )


def _questions(team: Team) -> dict[str, list[str]]:
    """Each question is about other products, so that none comes from the cache."""
    products = Random(0).sample(list(team.shop.catalogue.products.values()), REPEATS + 2)
    return {
        kind: [
            template.format(a=a, b=products[at + 1], days=30 + at, noun=a.name.lower())
            for at, a in enumerate(products[:-1])
        ]
        for kind, template in QUESTIONS.items()
    }


def _run(arguments: list[str]) -> None:
    subprocess.run([COMMAND, *arguments], check=True, capture_output=True)


def _time_page(questions: list[str]) -> None:
    server = subprocess.Popen([COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True)
    try:
        url = next(line for line in server.stderr or () if "http://" in line).split()[-1]
        with sync_playwright() as driver:
            page = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(url)
            page.locator("#status p").wait_for()

            def ask(numbered: tuple[int, str]) -> None:
                page.get_by_placeholder("Ask a question").fill(numbered[1])
                page.keyboard.press("Enter")
                replies = "document.querySelector('#chat').innerText.split('Steps:').length"
                page.wait_for_function(f"{replies} > {numbered[0]}")

            report("page, typed to on screen", ask, enumerate(questions, 1))
    finally:
        server.kill()


if __name__ == "__main__":
    main()
