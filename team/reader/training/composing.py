"""Many messages from each lesson: with other names and phrases, chatter, a second request, and slips."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from team.reader.requests import ASK, MORE
from team.reader.tagging.clues import Known, words_of
from team.reader.tagging.tags import CHAT, IDLE, NAMES, Tag, Word
from team.reader.training.frames import Frames
from team.reader.training.lessons import SLOT, Lesson, Message, Part, Piece
from team.reader.training.shops import CARRIED_SHARE, InventedShop
from tools.text.encoder import encoder
from tools.text.spelling import Lexicon

LESSONS_PER_SHOP = 50
FEWEST_USES, FEWEST_ODD_USES = 3, 25

_ALONE = ("hello", "thanks", "yes", "no", CHAT)
"""Beside a request, these would be chatter."""
_SWAPPED = re.compile(
    r"period|base|limit|qty|money|percent|length|v:|po|container|packs|need|detail|scope|cmp|beyond"
)
_AHEAD = re.compile(r"next|coming|tomorrow|rest of|until|\{horizon", re.IGNORECASE)
_SLOTS_FOR = {"name": ["{product}", "{product}", "{group}"], "store": ["{store}"], "supplier": ["{supplier}"]}
_JOINS = [
    *((pause, "") for pause in ("?", "?", ".", ",", ";", "")),
    *(("", opening) for opening in ("and", "and", "+", "and also")),
    *[(",", "and"), (".", "Also"), (",", "then"), ("?", "And")],
]
"""How one request ends, and how the next opens."""
_PAUSES = [". ", ". ", ", ", " - ", "! ", " ", ": ", "... "]
_GRAMMAR = {
    **dict.fromkeys("the a did do of is our to".split(), ""),
    **{"are": "is", "was": "is", "were": "was", "have": "has", "has": "have", "in": "on", "at": "in"},
    **{
        "many": "much",
        "which": "what",
        "than": "then",
        "for": "of",
        "with": "w",
        "and": "&",
        "please": "pls",
    },
}


class Composer:
    def __init__(self, lessons: Sequence[Lesson], seed: int = 0) -> None:
        self.random = Random(seed)
        texts = (
            piece.text
            for lesson in lessons
            for part in lesson
            for piece in part.pieces
            if not _is_name(piece)
        )
        uses = Counter(
            word for text in texts for word in re.findall(r"[a-z]{2,}", SLOT.sub("", text).lower())
        )
        # The lessons hold slips too, but seldom the same one.
        is_real = encoder().is_common_word
        self.everyday = Lexicon(
            {
                w: n
                for w, n in uses.items()
                if n >= (FEWEST_USES if is_real(w.removesuffix("s")) else FEWEST_ODD_USES)
            }
        )
        self._common = [word for word, _ in uses.most_common(1500)[30:]]
        self._strange = [word for word in encoder().common_words() if word not in uses]
        self.frames = Frames(
            self.random, [word for word in self._strange if not word.endswith(("ed", "ly", "ing"))]
        )
        self._chatter = [
            part for lesson in lessons for part in lesson if part.action == CHAT and not _has(part, "dont")
        ]
        self._requests = [
            each
            for each in lessons
            if len(each) == 1 and each[0].action not in (*_ALONE, "more", "off_topic")
        ]
        self._phrases = defaultdict(list)
        for piece in (piece for lesson in lessons for part in lesson for piece in part.pieces):
            self._phrases[_pool(piece)].append(piece.text)

    def tagged(self, lessons: Sequence[tuple[Lesson, str]]) -> Iterator[tuple[list[Word], list[Tag]]]:
        for at, (lesson, last_action) in enumerate(lessons):
            if at % LESSONS_PER_SHOP == 0:
                shop = InventedShop(self.random, self._common)
            varied = [
                Part(part.action, list(map(self._varied, part.pieces))) for part in self._widened(lesson)
            ]
            message, known = (
                Message(self._as_typed(filled(varied, shop))),
                [shop.known, self._written_out(varied)],
            )
            words = words_of(message.text, known, self.everyday, last_action or self._likely_before(lesson))
            yield words, message.tags(words)

    def _likely_before(self, lesson: Lesson) -> str:
        """Any message may come in the middle of a conversation, and some can come nowhere else."""
        roles = {piece.role.partition(":")[0] for part in lesson for piece in part.pieces}
        if any(part.action in (MORE, "yes", "no") for part in lesson):
            may_amend = roles <= {IDLE, *NAMES, "fix", "too", "old", "detail"} and self.random.random() < 0.3
            return "order" if may_amend or roles & {"qty", "extra"} else ASK
        return self.random.choices(["", ASK, "order"], [2 if "ref" in roles else 11, 7, 2])[0]

    def _widened(self, lesson: Lesson) -> Lesson:
        chance, pick = self.random.random, self.random.choice
        if lesson[-1].action in _ALONE and len(lesson) == 1:
            return lesson
        if chance() < 0.07 and lesson[-1].action not in (CHAT, "off_topic"):
            second = pick(self._requests)[0]
            pause, opening = pick(_JOINS)
            lesson = [
                *lesson[:-1],
                _ending(lesson[-1], pause),
                Part(second.action, [Piece(f" {opening} "), *second.pieces]),
            ]
        if chance() < 0.12:
            lesson = [_ending(self._remark(), pick(_PAUSES)), *lesson]
        if chance() < 0.05:
            lesson = [*lesson[:-1], _ending(lesson[-1], pick(["? ", ". ", ", ", " - ", " "])), self._remark()]
        # A greeting and a story are one piece of chatter.
        joined = lesson[:1]
        for part in lesson[1:]:
            is_same = part.action == joined[-1].action == CHAT
            joined[-1:] = [Part(CHAT, joined[-1].pieces + part.pieces)] if is_same else [joined[-1], part]
        return joined

    def _remark(self) -> Part:
        if self.random.random() < 0.7:
            return self.random.choice(self._chatter)
        return self.frames.drawn(CHAT, "{story}")[0]

    def _varied(self, piece: Piece) -> Piece:
        role, chance = piece.role.partition(":")[0], self.random.random()
        if (
            _is_name(piece)
            and chance < 0.35
            and not re.search(r"\{|warehouse|depot|\bdc\b|day", piece.text, re.I)
        ):
            return piece._replace(text=self.random.choice(_SLOTS_FOR[role]))
        if chance < 0.3 and _SWAPPED.match(piece.role) and (others := self._phrases.get(_pool(piece))):
            return piece._replace(text=self.random.choice(others))
        return piece

    def _written_out(self, lesson: Lesson) -> Known:
        """Most of the names that a lesson writes out are its shop's."""
        names = defaultdict(list)
        codes: list[str] = []
        stores: list[str] = []
        for text, role in (piece for part in lesson for piece in part.pieces):
            role = role.partition(":")[0]
            if (
                "{" in text
                or text.isspace()
                or self.random.random() > CARRIED_SHARE
                or role not in (*NAMES, "detail")
            ):
                continue
            if role != "detail" and " " not in text and re.search(r"\d{3}|^\d+$|[A-Z]-[A-Z\d]", text):
                (stores if role == "store" else codes).append(text)
            elif role in ("store", "supplier"):
                names[role].append(
                    text + self.random.choice(["", "", " Ltd" if role == "supplier" else " Road"])
                )
            else:
                names["product"].append(" ".join(self._shuffled(text.split())))
                names["group"] += [text] * (
                    text.count(" ") < 2 and text[0].isalpha() and self.random.random() < 0.35
                )
        return Known(names, codes, stores)

    def _shuffled(self, words: list[str]) -> list[str]:
        """People put a size or colour first, where the catalogue has it last."""
        return [*words[1:], words[0]] if self.random.random() < 0.25 else words

    def _as_typed(self, lesson: Lesson) -> Lesson:
        random = self.random
        slips, is_learner = random.choice([0, 0, 0, 0, 0.04, 0.15]), random.random() < 0.1
        is_lower, is_bare = random.random() < 0.3, random.random() < 0.15

        def typed(piece: Piece, action: str) -> Piece:
            def word(found: re.Match[str]) -> str:
                text = found[0]
                if piece.role == IDLE and is_learner and text in _GRAMMAR and random.random() < 0.5:
                    return _GRAMMAR[text]
                if (
                    piece.role == IDLE
                    and len(text) > 4
                    and random.random() < (0.06 if action == CHAT else 0.01)
                ):
                    return random.choice(self._strange)
                return self._slip(text) if len(text) > 3 and random.random() < slips else text

            text = re.sub(r"[A-Za-z']+", word, piece.text)
            text = re.sub(r"[?.!,]+(?=\s|$)", "", text) if is_bare and piece.role == IDLE else text
            return piece._replace(text=text.lower() if is_lower else text)

        return [
            Part(action, [*(typed(piece, action) for piece in pieces), Piece(" ")])
            for action, pieces in lesson
        ]

    def _slip(self, word: str) -> str:
        at = self.random.randrange(1, len(word) - 1)
        start, letter, following, end = word[:at], word[at], word[at + 1], word[at + 2 :]
        middles = [
            following,
            following,
            following + letter,
            2 * letter + following,
            self.random.choice("aeiorst") + following,
        ]
        return start + self.random.choice(middles) + end


def filled(lesson: Lesson, shop: InventedShop) -> Lesson:
    def fill(piece: Piece) -> Piece:
        return piece._replace(text=shop.filled(piece.text))

    return [Part(part.action, list(map(fill, part.pieces))) for part in lesson]


def _is_name(piece: Piece) -> bool:
    return piece.role.partition(":")[0] in NAMES and not piece.text.isspace()


def _has(part: Part, role: str) -> bool:
    return any(piece.role == role for piece in part.pieces)


def _pool(piece: Piece) -> tuple[str, bool]:
    """Phrases that can stand in for one another. The past cannot for the future."""
    return piece.role, bool(_AHEAD.search(piece.text))


def _ending(part: Part, pause: str) -> Part:
    *pieces, last = part.pieces
    kept = last._replace(text=last.text.rstrip(" .?!,")) if last.role == IDLE else last
    return Part(part.action, [*pieces, kept, Piece(pause)])
