"""Failures that a person can act on. Each message stands alone and is shown as written."""

from collections.abc import Sequence

from tools.text.markdown import bullets, paragraphs


class ShelftalkError(Exception):
    """Something went wrong, and the message says what to do about it."""


class DataError(ShelftalkError):
    """The shop's files cannot be read as they are."""


class OrderError(ShelftalkError):
    """A decision on an order did not take effect. Its parts are Markdown."""

    def __init__(self, trouble: str, changes: Sequence[str] = (), order: str = "") -> None:
        super().__init__(paragraphs(trouble, bullets(changes), order))
        self.trouble = trouble
        self.changes = list(changes)
        """How each line differs from what the person saw."""


class NotApproverError(OrderError):
    """A viewer tried what only an approver may do."""


class UnclearError(ShelftalkError):
    """A request is ambiguous, or is about something that is not in the data.

    `choices` are the SKUs offered instead, one of which the next message may pick.
    """

    def __init__(self, message: str, choices: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.choices = list(choices)
