"""Questions about the shop's files that only their owner can answer."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from tools.errors import DataError

MAPPING_FILE = "shelftalk.yaml"


@dataclass(frozen=True)
class Question:
    key: str
    """The same for every export of one layout, so that an answer can be kept."""
    prompt: str
    options: dict[str, str]
    """Each possible answer, and what it means."""

    def __str__(self) -> str:
        lines = (
            f"{self.key}: {value if value.replace('-', '').isalnum() else json.dumps(value)}  # {label}"
            for value, label in self.options.items()
        )
        return "\n".join(
            [f"{self.prompt} Put one of these lines in {MAPPING_FILE}, beside the files:", *lines]
        )


class ChoiceNeeded(DataError):  # noqa: N818
    """The files can be read in more than one way. Nothing is imported until the questions are answered."""

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__("\n\n".join(map(str, questions)))
        self.questions = list(questions)
