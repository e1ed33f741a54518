"""Train the tagger on the lessons and frames: `uv run --group train python -m team.reader.training`."""

import argparse
import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from team.reader.tagging.tagger import SHIPPED, WINDOW, inputs
from team.reader.tagging.tags import CHAT, IDLE, NAMES, Tag, Word
from team.reader.training.composing import Composer
from team.reader.training.lessons import LESSONS, Lesson, fingerprint, with_last_action
from team.reader.training.network import UNTAUGHT, Example, Network, export, train
from tools.text.terms import FILLER

SHARE_OF_FRAMES = 0.17
WEIGHTS = {"short": 0.3, "hard": 4}
"""How often a lesson is drawn, by the first word of its file's name. Most of the short ones are plain."""
RARE, MOST_BOOST = 400, 4
"""A kind of request with fewer lessons has each drawn more often, up to so many times."""
RAREST_ROLE = 5
COMMON_SHARE = 0.003

_WITHOUT_ROLES = frozenset("guide web classify extract decide contact hello thanks cannot off_topic".split())

log = logging.getLogger("shelftalk")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--messages", type=int, default=850_000)
    parser.add_argument("--without", nargs="*", default=[], help="lesson files to hold out, by name")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    parser.add_argument("--start", type=Path, help="a tagger to go on from, such as the shipped one")
    parser.add_argument("--rate", type=float, default=1, help="scales the learning rates")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    options = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s")
    log.setLevel(logging.INFO)
    torch.manual_seed(0)
    torch.set_num_threads(options.threads)

    taught, paths = fingerprint(), [path for path in LESSONS if path.stem not in options.without]
    weighted = [
        (each, WEIGHTS.get(p.stem.partition("_")[0], 1)) for p in paths for each in with_last_action(p)
    ]
    kinds = Counter(_kind(lesson) for (lesson, _), _ in weighted)
    weighted = [(x, weight * min(max(1, RARE / kinds[_kind(x[0])]), MOST_BOOST)) for x, weight in weighted]
    composer = Composer([lesson for (lesson, _), _ in weighted], options.seed)
    times = options.messages * (1 - SHARE_OF_FRAMES) / sum(weight for _, weight in weighted)
    lessons = [
        each for each, weight in weighted for _ in range(int(times * weight + composer.random.random()))
    ]
    lessons += [(composer.frames.lesson(), "") for _ in range(int(options.messages * SHARE_OF_FRAMES))]
    composer.random.shuffle(lessons)

    tagged_words = [(words, tags) for words, tags in composer.tagged(lessons) if 0 < len(words) <= WINDOW]
    tagged = [(inputs(words), tags) for words, tags in tagged_words]
    uses = Counter(tag.role for _, tags in tagged for tag in tags)
    roles = {role: at for at, role in enumerate(sorted(r for r, n in uses.items() if n >= RAREST_ROLE))}
    actions = {action: at for at, action in enumerate(sorted({t.action for _, tags in tagged for t in tags}))}
    examples = []
    for (ids, clues, firsts), tags in tagged:
        labels = np.full((len(ids), 3), UNTAUGHT)
        labels[firsts] = [
            (actions[tag.action], tag.begins, roles.get(_taught(tag), UNTAUGHT)) for tag in tags
        ]
        examples.append(Example(ids, clues, labels))
    log.info("%d messages, %d actions, %d roles", len(examples), len(actions), len(roles))

    network = Network(list(actions), list(roles))
    if options.start:
        network.restore(options.start)
    train(network, examples, options.rate)
    about: dict[str, object] = {
        "actions": list(actions),
        "roles": list(roles),
        "everyday": composer.everyday.uses,
    }
    about["kinds"] = _kinds_of_common_words(tagged_words)
    export(network, about | {"lessons": "" if options.without else taught}, options.out)


def _kind(lesson: Lesson) -> str:
    """The setting that it changes, or else its first action."""
    settings = [x.role for part in lesson for x in part.pieces if x.role.startswith("setting:")]
    return next(iter(settings + [part.action for part in lesson if part.action != CHAT]), CHAT)


def _kinds_of_common_words(messages: Sequence[tuple[list[Word], list[Tag]]]) -> dict[str, list[str]]:
    kinds = defaultdict(list)
    for word, tag in (pair for words, tags in messages for pair in zip(words, tags, strict=True)):
        if word.text.isalpha() and word.text not in FILLER:
            kinds[word.text].append(tag.role.partition(":")[2])
    return {word: sorted(set(own)) for word, own in kinds.items() if len(own) >= COMMON_SHARE * len(messages)}


def _taught(tag: Tag) -> str:
    """Where a lesson need not give roles, a word without one teaches nothing."""
    if tag.action in _WITHOUT_ROLES and tag.role == IDLE:
        return "unknown"
    is_kept = tag.action != CHAT or tag.role.partition(":")[0] in (*NAMES, "detail", "period", "dont")
    return tag.role if is_kept else IDLE


if __name__ == "__main__":
    main()
