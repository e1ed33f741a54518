"""Fitting the reader's two models. Run as a module, it refreshes the weights that are shipped."""

from collections.abc import Iterator, Sequence
from random import Random

from team.reader.lessons import Example, Lesson, invented_shops, read_examples
from team.reader.linear import Linear
from team.reader.mentions import tagged, token_samples, tokenise
from team.reader.requests import ASIDES, OFF_TOPIC, REMARK, sentence_sample
from team.reader.weights import EXAMPLES, SHIPPED, Weights, fingerprint

FILLINGS = 3
"""How many times each template is filled. The last filling has background chatter added."""
UNMARKED = (OFF_TOPIC, "search_guides")
"""These examples leave goods out of slots, and would teach the tagger to overlook unknown products."""


def fit(examples: Sequence[Example]) -> Weights:
    rows = []
    for label, lesson in _lessons(examples):
        tokens = tokenise(lesson.message)
        rows.append((label, lesson, tokens, token_samples(lesson.message, tokens, lesson.vocabulary)))

    marked = [
        (sample, lesson.kind_of(token))
        for label, lesson, tokens, samples in rows
        if label not in UNMARKED
        for token, sample in zip(tokens, samples, strict=True)
    ]
    tagger = Linear.fit(marked, strength=1, rarest=6)

    # The classifier learns from what the tagger finds, slips included, as that is what it will be given.
    sentences = [
        (sentence_sample(tagged(lesson.message, tokens, samples, lesson.vocabulary, tagger)), label)
        for label, lesson, tokens, samples in rows
    ]
    return Weights(tagger, Linear.fit(sentences, strength=0.5, rarest=2 * FILLINGS + 1))


def _lessons(examples: Sequence[Example]) -> Iterator[tuple[str, Lesson]]:
    random = Random(0)
    shops = invented_shops(examples, random)
    remarks = [example.template.rstrip(".!") for example in examples if example.label == REMARK]
    for example in examples:
        templates = [example.template] * FILLINGS
        if example.label not in ASIDES:
            templates[-1] = f"{random.choice(remarks)}{random.choice('.,')} {example.template}"
        yield from ((example.label, random.choice(shops).lesson(template)) for template in templates)


if __name__ == "__main__":
    fit(list(read_examples(EXAMPLES))).save(SHIPPED, fingerprint(EXAMPLES))
