"""Fitting the reader's two models. Run as a module, it refreshes the weights that are shipped."""

from collections.abc import Sequence
from random import Random

from team.reader.lessons import Example, invented_shops, read_examples
from team.reader.linear import Linear
from team.reader.mentions import tagged, token_samples, tokenise
from team.reader.requests import ASIDES, REMARK, sentence_sample
from team.reader.weights import EXAMPLES, SHIPPED, Weights, fingerprint

FILLINGS = 3
"""How many times each template is filled. The last filling has background chatter added."""


def fit(examples: Sequence[Example]) -> Weights:
    random = Random(0)
    shops = invented_shops(examples, random)
    remarks = [example.template for example in examples if example.label == REMARK]
    labels, lessons = [], []
    for example in examples:
        templates = [example.template] * FILLINGS
        if example.label not in ASIDES:
            templates[-1] = f"{random.choice(remarks).rstrip('.!')}{random.choice('.,')} {example.template}"
        lessons += [random.choice(shops).lesson(template) for template in templates]
        labels += [example.label] * FILLINGS

    tokens = [tokenise(lesson.message) for lesson in lessons]
    samples = [
        token_samples(lesson.message, own, lesson.vocabulary)
        for lesson, own in zip(lessons, tokens, strict=True)
    ]
    kinds = [lesson.kind_of(token) for lesson, own in zip(lessons, tokens, strict=True) for token in own]
    tagger = Linear.fit([sample for own in samples for sample in own], kinds, strength=1, rarest=6)

    # The classifier learns from what the tagger finds, slips included, as that is what it will be given.
    sentences = [
        sentence_sample(tagged(lesson.message, own, found, lesson.vocabulary, tagger))
        for lesson, own, found in zip(lessons, tokens, samples, strict=True)
    ]
    return Weights(tagger, Linear.fit(sentences, labels, strength=0.5, rarest=2 * FILLINGS + 1))


if __name__ == "__main__":
    fit(list(read_examples(EXAMPLES))).save(SHIPPED, fingerprint(EXAMPLES))
