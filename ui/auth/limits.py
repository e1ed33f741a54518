"""Turning a request away, and counting how often something happens."""

import time
from collections import Counter
from http import HTTPStatus
from threading import Lock

from fastapi.responses import JSONResponse

from tools.errors import ShelftalkError

MINUTE = 60
_HEADERS = {
    HTTPStatus.UNAUTHORIZED: {"WWW-Authenticate": "Bearer"},
    HTTPStatus.TOO_MANY_REQUESTS: {"Retry-After": str(MINUTE)},
}


class RefusedError(ShelftalkError):
    def __init__(self, status: HTTPStatus, message: str) -> None:
        super().__init__(message)
        self.status = status

    def response(self) -> JSONResponse:
        return JSONResponse({"detail": str(self)}, self.status, _HEADERS.get(self.status))


class Rate:
    """Allows each key `most` events a minute. The counts are dropped each minute, which bounds them."""

    def __init__(self, most: int, what: str) -> None:
        self._most = most
        self._what = what
        self._counts: Counter[str] = Counter()
        self._since = time.monotonic()
        self._lock = Lock()

    def check(self, key: str) -> None:
        with self._lock:
            if time.monotonic() - self._since >= MINUTE:
                self._counts, self._since = Counter(), time.monotonic()
            if self._counts[key] >= self._most:
                raise RefusedError(HTTPStatus.TOO_MANY_REQUESTS, f"Too many {self._what}. Wait a minute.")

    def count(self, key: str, events: int = 1) -> None:
        self.check(key)
        with self._lock:
            self._counts[key] += events
