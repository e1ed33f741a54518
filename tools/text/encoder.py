"""The embedded sentence encoder: MiniLM on ONNX Runtime, downloaded once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import constants
from numpy.typing import NDArray
from tokenizers import Tokenizer

from tools.errors import ShelftalkError

Vectors = NDArray[np.float32]

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
"""Pinned, because stored vectors and thresholds suit these weights and no others."""
FILES = ("onnx/model_quantized.onnx", "tokenizer.json")
DIMENSIONS = 384
MOST_PIECES = 254
FREQUENT_WORDS = 16_000
BATCH = 32
COMMON_WORDS = range(2500, 16_000)
"""Where they stand in the vocabulary."""


class Encoder:
    def __init__(self, model: Path, tokenizer: Path, threads: int = 0) -> None:
        self._model, self._threads = model, threads
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        self._start, self._end, self._unknown = (
            self._tokenizer.token_to_id(token) or 0 for token in ("[CLS]", "[SEP]", "[UNK]")
        )
        self.pieces = lru_cache(maxsize=50_000)(self._word_pieces)

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        """Most questions need only the vocabulary."""
        return session(self._model, self._threads)

    def is_common_word(self, word: str) -> bool:
        """Whether the word is in the encoder's vocabulary, and so is unlikely to be a typo."""
        return self._tokenizer.token_to_id(word) is not None

    def is_frequent_word(self, word: str) -> bool:
        """The vocabulary is in order of use: "car" and "mat" come early, "mic" and "sax" late."""
        return (self._tokenizer.token_to_id(word) or FREQUENT_WORDS) < FREQUENT_WORDS

    def sentences(self, texts: Sequence[str]) -> Vectors:
        """Return one unit vector per text."""
        # Texts of one length share a batch, so that no time is spent on padding.
        pieces = [self._pieces(text)[:MOST_PIECES] for text in texts]
        by_length = defaultdict(list)
        for position, ids in enumerate(pieces):
            by_length[len(ids)].append(position)
        vectors = np.empty((len(texts), DIMENSIONS), np.float32)
        for positions in by_length.values():
            for start in range(0, len(positions), BATCH):
                batch = positions[start : start + BATCH]
                vectors[batch] = self._run([pieces[position] for position in batch]).mean(axis=1)
        return unit(vectors)

    def common_words(self) -> list[str]:
        """Everyday English words, commonest first."""
        words = (self._tokenizer.id_to_token(id) or "" for id in COMMON_WORDS)
        return [word for word in words if word.isascii() and word.isalpha() and len(word) > 3]

    def framed(self, pieces: Sequence[int]) -> list[int]:
        return [self._start, *pieces, self._end]

    def _word_pieces(self, word: str) -> list[int]:
        return self._pieces(word) or [self._unknown]

    def _pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, padding=None, truncation=None).ids

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.array([self.framed(pieces) for pieces in batch], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Vectors = self._session.run(None, inputs)[0]
        return states


def session(model: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # Idle threads that spin would take a core from the tools and the language model.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


@cache
def encoder(threads: int = 0) -> Encoder:
    """The encoder, on every core unless `threads` is given."""
    model, tokenizer = map(_fetch, FILES)
    return Encoder(model, tokenizer, threads)


def _fetch(name: str) -> Path:
    # The cache's documented layout, because the client that knows it is slow to import.
    snapshots = Path(constants.HF_HUB_CACHE, f"models--{REPOSITORY.replace('/', '--')}", "snapshots")
    if (cached := snapshots / REVISION / name).exists():
        return cached
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:
        raise ShelftalkError(
            f"Shelftalk needs its 23 MB sentence encoder and could not download it. On a machine with "
            f"internet access, run `hf download {REPOSITORY} {' '.join(FILES)} --revision {REVISION}`, "
            f"then copy that machine's Hugging Face cache to {constants.HF_HUB_CACHE}."
        ) from error
