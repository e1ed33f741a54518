"""Passwords, the API token and sessions."""

import hashlib
import secrets
import time
from base64 import b64decode
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from team.settings import API_USER, Settings
from ui.auth.limits import Rate, RefusedError

SESSION_SECONDS = 12 * 3600
MOST_GUESSES = 30
"""From one address in a minute."""


class Logins:
    """A session is an empty file under the home folder, so replicas share it and signing out ends it."""

    def __init__(self, settings: Settings) -> None:
        self._passwords = {name: login.password for name, login in settings.users.items()}
        if settings.api_token:
            self._passwords[API_USER] = settings.api_token.get_secret_value()
        self._sessions = settings.home / "sessions"
        self._guesses = Rate(MOST_GUESSES, "wrong passwords")

    @property
    def are_required(self) -> bool:
        return bool(self._passwords)

    def verify(self, user: str, password: str, address: str) -> str:
        self._guesses.check(address)
        is_right = secrets.compare_digest(digest(password), digest(self._passwords.get(user, "")))
        if not (is_right and user in self._passwords):
            self._guesses.count(address)
            raise RefusedError(HTTPStatus.UNAUTHORIZED, "That name, password or token is not right.")
        return user

    def identify(self, authorization: str, session: str, address: str) -> str:
        """The user whom an Authorization header or a session proves."""
        scheme, _, credentials = authorization.partition(" ")
        if scheme.lower() == "bearer":
            return self.verify(API_USER, credentials.strip(), address)
        if scheme.lower() == "basic":
            with suppress(ValueError):
                user, _, password = b64decode(credentials).decode().partition(":")
                return self.verify(user, password, address)
        for user in self._passwords:
            if _is_live(self._file(user, session)):
                return user
        raise RefusedError(HTTPStatus.UNAUTHORIZED, "Sign in, or send the API token as a bearer token.")

    def start_session(self, user: str) -> str:
        session = secrets.token_urlsafe()
        self._sessions.mkdir(exist_ok=True)
        self._file(user, session).touch()
        return session

    def end_session(self, session: str) -> None:
        for user in self._passwords:
            self._file(user, session).unlink(missing_ok=True)

    def tidy(self) -> None:
        for file in self._sessions.glob("*"):
            if not _is_live(file):
                file.unlink(missing_ok=True)

    def _file(self, user: str, session: str) -> Path:
        # With the password in its name, changing the password ends the session.
        return self._sessions / digest(repr([user, self._passwords[user], session]))


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="backslashreplace")).hexdigest()


def _is_live(session: Path) -> bool:
    try:
        return time.time() - session.stat().st_mtime < SESSION_SECONDS
    except FileNotFoundError:
        return False
