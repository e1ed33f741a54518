import re
from pathlib import Path

import pytest

from team.reader.tagging.tagger import SHIPPED, tagger
from team.reader.training.lessons import LESSONS, SLOT, SLOTS, Message, fingerprint, read_lessons

GUIDE = (Path(__file__).parents[3] / "docs/lessons.md").read_text("utf-8")


def test_the_shipped_tagger_was_trained_on_the_shipped_lessons():
    assert tagger().lessons == fingerprint(), "Run `uv run --group train python -m team.reader.training`."


def test_the_shipped_tagger_is_small():
    assert SHIPPED.stat().st_size < 25e6


def test_the_guide_explains_all_that_the_tagger_can_say():
    explained = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", GUIDE))))
    said = {part for tag in [*tagger().actions, *tagger().roles] for part in tag.split(":") if part}

    assert said - explained == set()


@pytest.mark.parametrize("path", LESSONS, ids=lambda path: path.stem)
def test_no_lesson_has_a_stray_bracket_or_an_unknown_slot(path):
    texts = [Message(lesson).text for lesson in read_lessons([path])]

    assert [text for text in texts if re.search(r"[\[\]]", text)] == []
    assert {slot for text in texts for slot, _ in SLOT.findall(text)} <= SLOTS.keys()
