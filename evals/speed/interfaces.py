"""The ways in, each as a function from a message to its answer."""

import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import httpx
from playwright.sync_api import sync_playwright

COMMAND = str(Path(sys.executable).with_name("shelftalk"))

_ANSWERS = "document.querySelector('#chat').textContent.split('Steps:').length"

Ask = Callable[[str], object]


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_gb: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.peak_gb:.2f} GB"


def run(*arguments: str) -> Run:
    started = time.perf_counter()
    process = subprocess.Popen([COMMAND, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"shelftalk {' '.join(arguments)} failed")
    return Run(time.perf_counter() - started, usage.ru_maxrss / 2**20)


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    def memory_gb(self, field: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 2**20


@contextmanager
def serving() -> Iterator[Server]:
    with subprocess.Popen([COMMAND, "serve", "--port", "0"], stderr=subprocess.PIPE, text=True) as process:
        try:
            log = process.stderr or iter(())
            url = next(line for line in log if "http://" in line).split()[-1]
            Thread(target=sys.stderr.writelines, args=[log], daemon=True).start()
            yield Server(url, process.pid)
        finally:
            process.kill()


def wait_for_page(server: Server) -> None:
    httpx.get(server.url, timeout=120).raise_for_status()


@contextmanager
def api(server: Server) -> Iterator[Ask]:
    with httpx.Client(base_url=server.url, timeout=120) as client:
        yield lambda message: client.post("/chat", json={"message": message}).raise_for_status()


@contextmanager
def page(server: Server) -> Iterator[Ask]:
    """From typing until the answer is on screen."""
    with sync_playwright() as driver:
        tab = driver.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.goto(server.url)
        tab.locator("#status").wait_for()

        def ask(message: str) -> None:
            answered = tab.evaluate(_ANSWERS)
            tab.get_by_placeholder("Ask a question").fill(message)
            tab.keyboard.press("Enter")
            tab.wait_for_function(f"{_ANSWERS} > {answered}")

        yield ask
