"""An event loop on a thread of its own: model clients belong to one loop, and a notebook's is taken."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from threading import Thread
from typing import Any, TypeVar

from tools.errors import ShelftalkError

MOST_THREADS = 32
"""Python's own limit is 6 on two cores, which a few drafts that wait for the database would fill."""
GRACE_SECONDS = 5

Value = TypeVar("Value")


class Loop:
    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(ThreadPoolExecutor(MOST_THREADS, "shelftalk-tool"))
        self._thread = Thread(target=self._loop.run_forever, name="shelftalk", daemon=True)
        self._thread.start()

    @property
    def is_closed(self) -> bool:
        return self._loop.is_closed()

    def start(self, work: Coroutine[Any, Any, Value]) -> Future[Value]:
        if self.is_closed:
            work.close()
            raise ShelftalkError("This team has been closed. Start a new one.")
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    def run(self, work: Coroutine[Any, Any, Value]) -> Value:
        """Wait for the work, and stop it if the wait is interrupted."""
        started = self.start(work)
        try:
            return started.result()
        finally:
            started.cancel()

    def close(self) -> None:
        self.run(_end_others())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


async def _end_others() -> None:
    """AutoGen prints tracebacks if it is cancelled, so work under way first gets time to end by itself."""
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        await asyncio.wait(others, timeout=GRACE_SECONDS)
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others, timeout=1)
