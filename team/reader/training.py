"""Fitting the reader's models. Run as a module, it refreshes the weights that are shipped."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from team.reader.lessons import Example, InventedShop, Lesson, invented_shops, read_examples
from team.reader.linear import Linear, Sample
from team.reader.mentions import Span, token_samples, tokenise
from team.reader.requests import ASIDES, OFF_TOPIC, REMARK, sentence_sample
from team.reader.spelling import everyday_words
from team.reader.tagging import tagged
from team.reader.weights import ADDITION, CLASSIFIER, EXAMPLES, SHIPPED, TAGGER, UNSET, Weights, fingerprint
from tools.errors import ShelftalkError

FILLINGS = 3
"""How many times each template is filled. The last filling has background chatter added."""
UNMARKED = (OFF_TOPIC, "search_guides", "search_web")
"""These examples leave goods out of slots, and would teach the tagger to overlook unknown products."""
COUNTEREXAMPLES = 1200


log = logging.getLogger("shelftalk")


@dataclass(frozen=True)
class Filled:
    example: Example
    lesson: Lesson
    tokens: list[Span]
    samples: list[Sample]

    def as_read(self, tagger: Linear) -> tuple[Sample, Example]:
        """The classifier learns from what the tagger finds, slips included, as that is what it will get."""
        spans = tagged(self.lesson.message, self.tokens, self.samples, self.lesson.vocabulary, tagger)
        return sentence_sample(spans), self.example


def load_weights(own_examples: Sequence[Path], home: Path) -> Weights:
    stock = Weights.load(SHIPPED, fingerprint(EXAMPLES))
    if stock is None:
        raise ShelftalkError(
            "The reader's stock examples have changed. Run `python -m team.reader.training`."
        )
    if not own_examples:
        return stock
    key, path = fingerprint([*EXAMPLES, *own_examples]), home / "reader.npz"
    if not (addition := Weights.load(path, key)):
        log.info("Fitting the reader to new examples. This takes a few seconds, once.")
        addition = fit_addition(
            list(read_examples(own_examples)), list(read_examples(EXAMPLES)), stock.tagger
        )
        addition.save(path, key)
    return Weights(stock.models | addition.models, stock.everyday_words + addition.everyday_words)


def fit(examples: Sequence[Example]) -> Weights:
    random = Random(0)
    filled = list(_filled(examples, examples, invented_shops(examples, random), random, FILLINGS))
    marked = [
        (sample, each.lesson.kind_of(token))
        for each in filled
        if each.example.name not in UNMARKED
        for token, sample in zip(each.tokens, each.samples, strict=True)
    ]
    tagger = Linear.fit(marked, strength=1, rarest=6)
    sentences = [each.as_read(tagger) for each in filled]
    classifier = Linear.fit([(sample, example.name) for sample, example in sentences], 0.5, 2 * FILLINGS + 1)
    return Weights({TAGGER: tagger, CLASSIFIER: classifier} | _preset_models(sentences), _everyday(examples))


def fit_addition(own: Sequence[Example], stock: Sequence[Example], tagger: Linear) -> Weights:
    """Learn to tell a user's examples from a sample of the others, which takes seconds and not minutes."""
    random, names = Random(0), {example.name for example in own}
    shops = invented_shops(stock, random, copies=1)
    others = random.sample([example for example in stock if example.name not in names], COUNTEREXAMPLES)
    fillings = min(max(FILLINGS, COUNTEREXAMPLES // (4 * len(own))), 4 * FILLINGS)
    sentences = [each.as_read(tagger) for each in _filled(own, stock, shops, random, fillings)]
    labelled = [(sample, example.name) for sample, example in sentences]
    labelled += [(each.as_read(tagger)[0], UNSET) for each in _filled(others, stock, shops, random, 1)]
    presetting = {example.name for example in own if example.presets}
    alike = _filled([example for example in stock if example.name in presetting], stock, shops, random, 1)
    presets = _preset_models(sentences + [each.as_read(tagger) for each in alike])
    return Weights({ADDITION: Linear.fit(labelled, strength=2, rarest=2)} | presets, _everyday(own))


def _everyday(examples: Sequence[Example]) -> list[str]:
    return everyday_words(example.ordinary_text for example in examples if example.name not in UNMARKED)


def _preset_models(sentences: Sequence[tuple[Sample, Example]]) -> dict[str, Linear]:
    by_tool = defaultdict(list)
    for sample, example in sentences:
        by_tool[example.name].append((sample, example.presets))
    return {
        f"{tool} {parameter}": Linear.fit(
            [(s, presets.get(parameter, UNSET)) for s, presets in own], 2, FILLINGS + 1
        )
        for tool, own in by_tool.items()
        for parameter in sorted({parameter for _, presets in own for parameter in presets})
    }


def _filled(
    examples: Sequence[Example],
    stock: Sequence[Example],
    shops: Sequence[InventedShop],
    random: Random,
    times: int,
) -> Iterator[Filled]:
    remarks = [example.template.rstrip(".!") for example in stock if example.name == REMARK]
    for example in examples:
        for filling in range(1, times + 1):
            has_chatter = filling % FILLINGS == 0 and example.name not in ASIDES
            chatter = f"{random.choice(remarks)}{random.choice('.,')} " if has_chatter else ""
            lesson = random.choice(shops).lesson(chatter + example.template)
            tokens = tokenise(lesson.message)
            yield Filled(example, lesson, tokens, token_samples(lesson.message, tokens, lesson.vocabulary))


if __name__ == "__main__":
    fit(list(read_examples(EXAMPLES))).save(SHIPPED, fingerprint(EXAMPLES))
