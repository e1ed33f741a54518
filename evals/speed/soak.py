"""Many conversations at once, for minutes."""

import asyncio
import time
from collections.abc import Sequence
from random import Random

import httpx
import numpy as np

from evals.speed.interfaces import Server

CONVERSATIONS = 50
PAUSE_SECONDS = 2
"""The mean time between an answer and the next question, which is far less than a person takes."""


async def soak(server: Server, messages: Sequence[str], seconds: float) -> str:
    waits, errors, memory = list[float](), list[str](), list[float]()
    end, random = time.monotonic() + seconds, Random(0)
    unasked = iter(random.choices(messages, k=100_000))

    async def converse(client: httpx.AsyncClient, number: int) -> None:
        while await asyncio.sleep(random.uniform(0, 2 * PAUSE_SECONDS), time.monotonic() < end):
            started = time.perf_counter()
            question = {"message": next(unasked), "conversation": str(number)}
            try:
                response = (await client.post("/chat", json=question)).raise_for_status()
                if response.json()["status"] == "error":
                    errors.append(response.text)
            except httpx.HTTPError as error:
                errors.append(repr(error))
            waits.append(time.perf_counter() - started)

    async def watch() -> None:
        while await asyncio.sleep(seconds / 5, time.monotonic() < end):
            memory.append(server.memory_gb())

    async with httpx.AsyncClient(base_url=server.url, timeout=60) as client:
        await asyncio.gather(watch(), *(converse(client, number) for number in range(CONVERSATIONS)))
    print(*set(errors), sep="\n")
    median, slow = 1000 * np.quantile(waits, [0.5, 0.95])
    return (
        f"{len(waits):,} answers, {len(errors)} errors, median {median:.0f} ms, p95 {slow:.0f} ms; "
        f"GB after each fifth: {', '.join(f'{each:.2f}' for each in memory)}"
    )
