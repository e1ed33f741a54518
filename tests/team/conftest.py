import re

import pytest

from team.reader.tagging.tagger import Tagger
from team.reader.training.lessons import Message, parse


@pytest.fixture
def tagged(monkeypatch):
    """Fix the likeliest taggings of a message, and return its text."""
    fixed, real = {}, Tagger.taggings

    def taggings(tagger, words):
        own = fixed.get(tuple(word.start for word in words))
        return [(chance, each.tags(words)) for each, chance in own] if own else real(tagger, words)

    def fix(*lessons):
        messages = [Message(parse(lesson)) for lesson in lessons]
        starts = tuple(word.start() for word in re.finditer(r"\w+|\S", messages[0].text))
        fixed[starts] = list(zip(messages, [0.5, 0.4] if lessons[1:] else [1], strict=True))
        return messages[0].text

    monkeypatch.setattr(Tagger, "taggings", taggings)
    return fix
