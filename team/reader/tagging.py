"""Which words of a message name a product, store, supplier, quantity or price."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, groupby, pairwise, takewhile

from team.reader.linear import Linear, Sample
from team.reader.mentions import ORDER_NUMBER, Kind, Span, Vocabulary, token_samples, tokenise
from tools.shop.catalogue import Catalogue
from tools.text.periods import PERIOD
from tools.text.terms import FILLER, JOINERS, words

_SEPARATOR = re.compile(r"(, ?| and | or | vs | with | & )")
_MOVING = ("order", "reorder", "buy", "transfer", "move", "send")
_STORE_TITLE = re.compile(
    r"\bstore$|\b(?:store|shop|branch) (?:number|no|nr|#)$|\b(?:at|in|for) (?:shop|branch)$"
)
_PIECES = ("units", "pieces", "pcs")
SHORTEST_SURE_CODE = 5
LEANING = 0.15
_INSIDE_A_NAME = ("for", "of", "in", "with", "size", "in size", "in the", "colour", "color")
_NAMES = (Kind.STORE, Kind.SUPPLIER, Kind.PRODUCT)


def find_mentions(message: str, vocabulary: Vocabulary, tagger: Linear) -> list[Span]:
    """Return the whole message as spans, in order."""
    tokens = tokenise(message)
    return tagged(message, tokens, token_samples(message, tokens, vocabulary), vocabulary, tagger)


def tagged(
    message: str, tokens: Sequence[Span], samples: Sequence[Sample], vocabulary: Vocabulary, tagger: Linear
) -> list[Span]:
    kinds = [
        _kind(token, tagger.chances(sample), vocabulary)
        for token, sample in zip(tokens, samples, strict=True)
    ]
    kinds = [_settled(tokens, kinds, at, vocabulary) for at in range(len(tokens))]
    spans = [part for span in joined(message, tokens, kinds) for part in _split(span, vocabulary)]
    spans = _completed(message, [_confirmed(span, vocabulary) for span in spans], vocabulary.catalogue)
    return [
        replace(span, is_unknown=span.kind in _NAMES and not vocabulary.has(span.kind, span.text))
        for span in spans
    ]


def _settled(tokens: Sequence[Span], kinds: list[Kind], at: int, vocabulary: Vocabulary) -> Kind:
    """A token's kind, where the words around it leave no doubt."""
    token, kind = tokens[at], kinds[at]
    before = " ".join(each.word for each in tokens[max(0, at - 2) : at])
    if token.amount is not None and token.word[-1].isdigit():
        return _settled_number(token, kind, before, tokens[at + 1 :], kinds[at + 1 :], vocabulary.catalogue)
    if kind is Kind.PRODUCT and before.endswith(("supplier", "vendor")) and token.text.istitle():
        return Kind.SUPPLIER
    # No name begins or ends with "was" or "I'd".
    is_small = token.word.partition("'")[0] in FILLER - {"one", "ones"} and not token.text.isupper()
    is_inside = 0 < at < len(kinds) - 1 and kinds[at - 1] is kind is kinds[at + 1]
    is_shops_own = token.word not in JOINERS and vocabulary.mentions(token.text)
    return Kind.OTHER if kind in _NAMES and is_small and not (is_inside or is_shops_own) else kind


def _settled_number(
    token: Span, kind: Kind, before: str, rest: Sequence[Span], kinds: Sequence[Kind], catalogue: Catalogue
) -> Kind:
    """Stores, years, quantities and some SKUs all look alike."""
    after = rest[0].word if rest else ""
    name = " ".join(
        each.text
        for each, _ in takewhile(lambda pair: pair[1] is Kind.PRODUCT, zip(rest, kinds, strict=True))
    )
    is_ordered = before.removesuffix(" another").endswith(_MOVING)
    if (
        kind in (Kind.NUMBER, Kind.OTHER)
        and _STORE_TITLE.search(before)
        and not name
        and after not in _PIECES
    ):
        return Kind.STORE
    if kind is Kind.OTHER and ((is_ordered and name) or after in _PIECES or token.word[0] == "x"):
        return Kind.NUMBER
    if (
        kind is Kind.PRODUCT
        and before.endswith(("in", "during", "since"))
        and PERIOD.fullmatch(token.text)
        and not name
    ):
        return Kind.OTHER
    if kind is Kind.PRODUCT and is_ordered and not (name and catalogue.matching(f"{token.text} {name}")):
        return Kind.NUMBER if after in ("of", "x", *_PIECES) or (name and catalogue.matching(name)) else kind
    return kind


def _split(span: Span, vocabulary: Vocabulary) -> list[Span]:
    """Part a list that the tagger took for one name, if the shop knows each part and not the whole."""
    pieces = _SEPARATOR.split(span.text)
    if span.kind not in _NAMES or len(pieces) == 1 or vocabulary.has(span.kind, span.text):
        return [span]
    if not all(vocabulary.has(span.kind, name) for name in pieces[::2]):
        return [span]
    bounds = pairwise(accumulate(map(len, pieces), initial=span.start))
    return [
        Span(piece.strip(), start, end, Kind.OTHER if at % 2 else span.kind)
        for at, (piece, (start, end)) in enumerate(zip(pieces, bounds, strict=True))
    ]


def _kind(token: Span, chances: dict[str, float], vocabulary: Vocabulary) -> Kind:
    """The likeliest kind, leaning towards the shop's own names: missing one changes the answer."""
    if ORDER_NUMBER.fullmatch(token.text) and not vocabulary.catalogue.with_code(token.text):
        return Kind.OTHER
    if (best := Kind(max(chances, key=lambda kind: chances[kind]))) is not Kind.OTHER:
        return best
    is_unmistakable = len(token.text) >= SHORTEST_SURE_CODE and not token.text.isalpha()
    if is_unmistakable and vocabulary.catalogue.with_code(token.text):
        return Kind.PRODUCT
    return next(
        (kind for kind in _NAMES if chances[kind] >= LEANING and vocabulary.has(kind, token.text)), best
    )


def _confirmed(span: Span, vocabulary: Vocabulary) -> Span:
    """A name that the shop knows only as another kind of thing, such as a brand taken for a supplier."""
    if span.kind not in _NAMES or span.amount is not None or vocabulary.has(span.kind, span.text):
        return span
    return replace(span, kind=next((kind for kind in _NAMES if vocabulary.has(kind, span.text)), span.kind))


def _completed(message: str, spans: list[Span], catalogue: Catalogue) -> list[Span]:
    """Mend product names that the tagger cut short or cut in two, where the catalogue has the whole."""
    for width in (4, 3, 2):
        at = 0
        while at + width <= len(spans):
            run = spans[at : at + width]
            whole = Span(message[run[0].start : run[-1].end], run[0].start, run[-1].end, Kind.PRODUCT)
            if _is_one_name(run, whole, catalogue):
                spans[at : at + width] = [whole]
            else:
                at += 1
    return spans


def _is_one_name(run: list[Span], whole: Span, catalogue: Catalogue) -> bool:
    parts = [span for span in run if span.kind is Kind.PRODUCT]
    if not parts:
        return False
    if _is_described(run, whole, catalogue):
        return True
    if not (meant := catalogue.names.containing(whole.text)):
        return False
    if len(run) > 2:
        # "Drill and drill bits" is two products, though one name holds all of its words.
        gap = " ".join(span.word for span in run[1:-1])
        is_spelt_so = any(f" {gap} " in catalogue[sku].name.lower() for sku in meant)
        return parts == [run[0], run[-1]] and (is_spelt_so or gap in _INSIDE_A_NAME)
    extra = next((span for span in run if span.kind in (Kind.OTHER, Kind.NUMBER)), None)
    if extra is None or (extra.kind is Kind.NUMBER and extra is run[0]):
        return False
    return len(meant) < len(catalogue.matching(parts[0].text)) and bool(words(extra.text))


def _is_described(run: list[Span], whole: Span, catalogue: Catalogue) -> bool:
    """Whether the words before a name that fits several products narrow it down, as "waterproof" does."""
    *before, name = run
    if name.kind is not Kind.PRODUCT or not all(
        s.kind is Kind.OTHER and words(s.text) and s.word.isalpha() for s in before
    ):
        return False
    return len(before) > 1 and 0 < len(catalogue.names.matching(whole.text)) < len(
        catalogue.names.matching(name.text)
    )


def joined(message: str, tokens: Sequence[Span], kinds: Sequence[Kind]) -> list[Span]:
    spans: list[Span] = []
    for kind, pairs in groupby(zip(tokens, kinds, strict=True), key=lambda pair: pair[1]):
        run = [token for token, _ in pairs]
        start, end = run[0].start, run[-1].end
        spans += run if kind is Kind.OTHER else [Span(message[start:end], start, end, kind)]
    return spans
