"""Mending slips in a message's ordinary words, so that "forcast nxt wk" reads as its writer meant."""

import re
from collections import Counter
from collections.abc import Iterable

from team.reader.mentions import Vocabulary
from tools.text.encoder import encoder
from tools.text.spelling import Lexicon

FEWEST_USES = 4
COMMONEST = 400
_WORD = re.compile(r"(?<![\w'’/.-])[a-z]{3,}(?![\w'’/-])", re.IGNORECASE)
_TEXT_SPEAK = re.compile(
    r"(?:(?<=need )|(?<=have )|(?<=want ))2(?= (?:re-?order|order|buy|know|get)\b)|(?<=how )2(?= [a-z]{3})"
    r"|(?:(?<=barcode )|(?<=price )|(?<=forecast ))4(?= [a-z]{3})"
)
_SOUNDS = {"2": "to", "4": "for"}


def everyday_words(texts: Iterable[str]) -> list[str]:
    """The real words that the examples keep using, commonest first."""
    uses = Counter(word for text in texts for word in _WORD.findall(text.lower()))
    often = [word for word, count in uses.most_common() if count >= FEWEST_USES]
    # The examples hold typos too, but none as often as this.
    return [word for word in often if _is_real(word) or uses[word] >= 5 * FEWEST_USES]


def respelt(message: str, everyday: list[str], vocabulary: Vocabulary) -> str:
    """Real words stay, as do the shop's own names and anything that may be one."""

    lexicon = Lexicon(dict.fromkeys(everyday, 1))

    def mended(found: re.Match[str]) -> str:
        word = found[0].lower()
        is_name = found[0][0].isupper() and found.start() > 0
        if is_name or word in everyday or _is_real(word):
            return found[0]
        near = [each.word for each in lexicon.repairs(word, 1)]
        # Changing a letter often makes another word, and so at times does any slip but a dropped one.
        slips = [
            each
            for each in near
            if each[0] == word[0]
            and (len(each) > len(word) or (_is_jumbled(word, each) and each in everyday[:COMMONEST]))
        ]
        return min(slips, key=everyday.index) if slips and not vocabulary.mentions(word) else found[0]

    return _WORD.sub(mended, _TEXT_SPEAK.sub(lambda found: _SOUNDS[found[0]], message))


def _is_real(word: str) -> bool:
    return any(encoder().is_common_word(word.removesuffix(ending)) for ending in ("s", "est", "ing", ""))


def _is_jumbled(typed: str, word: str) -> bool:
    return sorted(typed) == sorted(word) or len(typed) > max(len(word), 4)
