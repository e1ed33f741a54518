"""Fit the reader without a tenth of its example templates, and score it on that tenth."""

from collections import Counter
from random import Random

from team.reader.clauses import find_requests
from team.reader.lessons import invented_shops, read_examples
from team.reader.mentions import Kind, tokenise
from team.reader.requests import SURE
from team.reader.tagging import find_mentions, joined
from team.reader.training import fit
from team.reader.weights import EXAMPLES


def main() -> None:
    random = Random(1)
    examples = list(read_examples(EXAMPLES))
    random.shuffle(examples)
    held_out, weights = examples[: len(examples) // 10], fit(examples[len(examples) // 10 :])
    shops = invented_shops(examples, random)
    counts: Counter[str] = Counter()
    for example in held_out:
        lesson = random.choice(shops).lesson(example.template)
        tokens = tokenise(lesson.message)
        wanted = joined(lesson.message, tokens, [lesson.kind_of(token) for token in tokens])
        spans = find_mentions(lesson.message, lesson.vocabulary, weights.tagger)
        counts["names exact"] += spans == wanted
        if spans != wanted:
            found = [(span.text, str(span.kind)) for span in spans if span.kind is not Kind.OTHER]
            print(f"names: {lesson.message!r} read as {found}")
        requests = find_requests(lesson.message, spans, weights)
        sure = {request.label for request in requests if request.chance >= SURE}
        outcome = "right" if sure == {example.name} else "wrong" if sure else "unsure"
        counts[f"request {outcome}"] += 1
        if outcome != "right":
            read = [(request.label, round(request.chance, 2)) for request in requests]
            print(f"{outcome}: {lesson.message!r} is {example.name}, read as {read}")
    for name, count in sorted(counts.items()):
        print(f"{name}: {count / len(held_out):.1%} of {len(held_out)}")


if __name__ == "__main__":
    main()
