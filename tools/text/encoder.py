"""The embedded sentence encoder: MiniLM on ONNX Runtime, downloaded once."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, chain, pairwise
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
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
WINDOW_WORDS, PIECES_PER_WORD = 60, 8
"""Together, under the 512 pieces that the model can read at once."""
BATCH = 32


class Encoder:
    def __init__(self, model: Path, tokenizer: Path, threads: int = 0) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        # Idle threads that spin would take a core from the tools and the language model.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._tokenizer = Tokenizer.from_file(tokenizer).compile()
        self._start, self._end, self._unknown = (
            self._tokenizer.token_to_id(token) or 0 for token in ("[CLS]", "[SEP]", "[UNK]")
        )

    def is_common_word(self, word: str) -> bool:
        """Whether the word is in the encoder's vocabulary, and so is unlikely to be a typo."""
        return self._tokenizer.token_to_id(word) is not None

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

    def words(self, words: Sequence[str]) -> Vectors:
        """Return one unit vector per word, each read in the context of the others."""
        if len(words) > WINDOW_WORDS:
            return np.vstack([self.words(words[:WINDOW_WORDS]), self.words(words[WINDOW_WORDS:])])
        pieces = [self._pieces(word)[:PIECES_PER_WORD] or [self._unknown] for word in words]
        states = self._run([list(chain(*pieces))])[0]
        bounds = pairwise(accumulate(map(len, pieces), initial=1))
        return unit(np.array([states[start:end].mean(axis=0) for start, end in bounds]))

    def _pieces(self, text: str) -> list[int]:
        return self._tokenizer.encode(text, add_special_tokens=False, padding=None, truncation=None).ids

    def _run(self, batch: list[list[int]]) -> Vectors:
        ids = np.array([[self._start, *pieces, self._end] for pieces in batch], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        states: Vectors = self._session.run(None, inputs)[0]
        return states


def unit(vectors: Vectors) -> Vectors:
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)
    return scaled


@cache
def encoder(threads: int = 0) -> Encoder:
    """The encoder, on every core unless `threads` is given."""
    model, tokenizer = map(_fetch, FILES)
    return Encoder(model, tokenizer, threads)


def _fetch(name: str) -> Path:
    if isinstance(cached := try_to_load_from_cache(REPOSITORY, name, revision=REVISION), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:
        raise ShelftalkError(
            f"Shelftalk needs its 23 MB sentence encoder and could not download it. On a machine with "
            f"internet access, run `hf download {REPOSITORY} {' '.join(FILES)} --revision {REVISION}`, "
            f"then copy that machine's Hugging Face cache to {constants.HF_HUB_CACHE}."
        ) from error
