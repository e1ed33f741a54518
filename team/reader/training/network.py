"""MiniLM, fine-tuned to give each word its clause's action, whether it begins that clause, and its role."""

import json
import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnx.numpy_helper import to_array
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, embedding, gelu, layer_norm, linear
from torch.optim.lr_scheduler import LambdaLR

from team.reader.tagging.clues import CLUES

BASE, REVISION = "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
SIZE, HEADS, LAYERS, DROPOUT = 384, 12, 6, 0.1
BATCH = 32
ENCODER_RATE, WORD_RATE, HEAD_RATE, WARM_UP = 2.5e-4, 1e-3, 2e-3, 150
LOSS_WEIGHTS = (1, 1, 3)
BEGINS = ["no", "yes"]
HAS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)
"""Where the processor lacks it, it is far slower than full precision."""
UNTAUGHT = -100
"""In place of a label that the lesson does not give."""

log = logging.getLogger("shelftalk")


@dataclass(frozen=True)
class Example:
    ids: NDArray[np.int64]
    clues: NDArray[np.float32]
    labels: NDArray[np.int64]
    """For each piece: its action, whether it begins a clause, and its role."""


class Encoder(nn.Module):
    """BERT's forward pass over the published weights, which keep their own names."""

    def __init__(self) -> None:
        super().__init__()
        published = load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION))
        self.weights = nn.ParameterDict(
            {
                name.replace(".", " "): nn.Parameter(values)
                for name, values in published.items()
                if values.is_floating_point() and not name.startswith("pooler")
            }
        )

    def forward(self, ids: Tensor, added: Tensor) -> Tensor:
        word, place, kind = (
            self.weights[f"embeddings {n}_embeddings weight"] for n in ("word", "position", "token_type")
        )
        states = self._normed(
            "embeddings", embedding(ids, word, sparse=self.training) + place[: ids.shape[1]] + kind[0] + added
        )
        for layer in (f"encoder layer {at}" for at in range(LAYERS)):
            query, key, value = (
                self._dense(f"{layer} attention self {name}", states)
                .view(ids.shape[0], -1, HEADS, SIZE // HEADS)
                .transpose(1, 2)
                for name in ("query", "key", "value")
            )
            attended = (
                ((query @ key.transpose(2, 3) / (SIZE // HEADS) ** 0.5).softmax(-1) @ value)
                .transpose(1, 2)
                .flatten(2)
            )
            states = self._added(f"{layer} attention output", attended, states)
            states = self._added(
                f"{layer} output", gelu(self._dense(f"{layer} intermediate dense", states)), states
            )
        return states

    def _added(self, name: str, inputs: Tensor, states: Tensor) -> Tensor:
        return self._normed(
            name, states + dropout(self._dense(f"{name} dense", inputs), DROPOUT, self.training)
        )

    def _dense(self, name: str, inputs: Tensor) -> Tensor:
        return linear(inputs, self.weights[f"{name} weight"], self.weights[f"{name} bias"])

    def _normed(self, name: str, states: Tensor) -> Tensor:
        weight, bias = (self.weights[f"{name} LayerNorm {part}"] for part in ("weight", "bias"))
        return layer_norm(states, [SIZE], weight, bias, 1e-12)


class Network(nn.Module):
    def __init__(self, actions: Sequence[str], roles: Sequence[str]) -> None:
        super().__init__()
        self.encoder = Encoder()
        parts, every = _parts(roles)
        self.register_buffer("parts", torch.tensor([[float(p in own) for own in parts] for p in every]))
        self.clue = nn.Linear(len(CLUES), SIZE, bias=False)
        nn.init.normal_(self.clue.weight, std=0.02)
        self.heads = nn.ModuleList(nn.Linear(SIZE, count) for count in (len(actions), 2, len(every)))
        self._outputs = [list(actions), BEGINS, every]

    def restore(self, path: Path) -> None:
        """Take an exported tagger's weights. The lessons may have gained an action or a role since."""
        model = onnx.load(path)
        about = json.loads(model.metadata_props[-1].value)
        then = [about["actions"], BEGINS, _parts(about["roles"])[1]]
        own = self.state_dict()
        for name, values in _exported_weights(model).items():
            if name.startswith("heads"):
                old, new = (outputs[int(name.split(".")[1])] for outputs in (then, self._outputs))
                for output in set(old) & set(new):
                    own[name][new.index(output)] = values[old.index(output)]
            else:
                own[name].copy_(values)

    def scores(self, ids: Tensor, clues: Tensor) -> list[Tensor]:
        states = self.encoder(ids, self.clue(clues))
        actions, begins, parts = (head(states) for head in self.heads)
        return [actions, begins, parts @ self.parts]

    def forward(self, ids: Tensor, clues: Tensor) -> list[Tensor]:
        return [each.softmax(-1) for each in self.scores(ids, clues)]


def _parts(roles: Sequence[str]) -> tuple[list[set[str]], list[str]]:
    """A role's score is the sum of its parts', so "margin" is learnt once for `m:`, `f:` and `also:`."""
    parts = [{role, f"{role.partition(':')[0]}:", f":{role.rpartition(':')[2]}"} for role in roles]
    return parts, sorted(set().union(*parts))


def train(network: Network, examples: Sequence[Example], rate: float) -> None:
    batches = _batches(examples)
    heads = [*network.clue.parameters(), *network.heads.parameters()]
    words = network.encoder.weights["embeddings word_embeddings weight"]
    body = [each for each in network.encoder.parameters() if each is not words]
    groups = [{"params": body, "lr": ENCODER_RATE}, {"params": heads, "lr": HEAD_RATE}]
    optimisers = [torch.optim.AdamW(groups, fused=True), torch.optim.SparseAdam([words], WORD_RATE)]
    schedules = [
        LambdaLR(each, lambda n: rate * min((n + 1) / WARM_UP, 1 - n / len(batches))) for each in optimisers
    ]
    network.train()
    recent = 0.0
    for step, batch in enumerate(batches, 1):
        ids, clues, labels = (
            torch.from_numpy(np.stack(each)) for each in zip(*(vars(x).values() for x in batch), strict=True)
        )
        with torch.autocast("cpu", torch.bfloat16, enabled=HAS_BFLOAT16):
            scores = network.scores(ids, clues)
        # Summed, so that a word counts the same in a long message as in a short one.
        losses = [
            weight * cross_entropy(own.float().flatten(0, 1), labels[..., at].flatten(), reduction="sum")
            for at, (own, weight) in enumerate(zip(scores, LOSS_WEIGHTS, strict=True))
        ]
        loss = torch.stack(losses).sum() / ids.numel()
        loss.backward()
        nn.utils.clip_grad_norm_(body + heads, 2.0, foreach=True)
        for optimiser, schedule in zip(optimisers, schedules, strict=True):
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
        recent = 0.99 * recent + 0.01 * loss.item()
        if step % 250 == 0:
            log.info("Batch %d of %d: loss %.3f", step, len(batches), recent)
    network.eval()


def _batches(examples: Sequence[Example]) -> list[list[Example]]:
    """Each holds messages of one length, so that nothing is padded."""
    by_length: dict[int, list[Example]] = {}
    for example in examples:
        by_length.setdefault(len(example.ids), []).append(example)
    batches = [own[at : at + BATCH] for own in by_length.values() for at in range(0, len(own), BATCH)]
    Random(0).shuffle(batches)
    return [batch for batch in batches if len(batch) >= BATCH / 4]


def export(network: Network, about: Mapping[str, object], path: Path) -> None:
    sample = torch.ones(1, 9, dtype=torch.int64), torch.zeros(1, 9, len(CLUES))
    names, outputs = ["ids", "clues"], ["actions", "begins", "roles"]
    with TemporaryDirectory() as folder:
        whole = str(Path(folder, "whole.onnx"))
        axes = {name: {1: "pieces"} for name in names + outputs}
        torch.onnx.export(
            network, sample, whole, input_names=names, output_names=outputs, dynamic_axes=axes, dynamo=False
        )
        # Seven bits, because eight overflow on processors without VNNI.
        quantize_dynamic(whole, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"about": json.dumps(about)})
    onnx.save(model, path)


def _exported_weights(model: onnx.ModelProto) -> dict[str, Tensor]:
    """By the network's names. Export leaves the matrices nameless, transposed, and in the order of use."""
    arrays = {x.name: torch.tensor(to_array(x), dtype=torch.float32) for x in model.graph.initializer}
    for name in [name.removesuffix("_quantized") for name in arrays if name.endswith("_quantized")]:
        whole, zero, scale = (arrays.pop(f"{name}_{part}") for part in ("quantized", "zero_point", "scale"))
        arrays[name] = (whole - zero) * scale
    dense = [f"attention self {name}" for name in ("query", "key", "value")]
    dense += [f"{name} dense" for name in ("attention output", "intermediate", "output")]
    names = [
        "clue.weight",
        *(f"encoder.weights.encoder layer {at} {name} weight" for at in range(LAYERS) for name in dense),
        *(f"heads.{at}.weight" for at in range(3)),
    ]
    matrices = [values.T for name, values in arrays.items() if name.startswith("onnx::MatMul")]
    [kind] = (values for name, values in arrays.items() if name.startswith("onnx::Add"))
    return {
        **{name: values for name, values in arrays.items() if name.startswith(("encoder", "heads"))},
        **dict(zip(names, matrices, strict=True)),
        "encoder.weights.embeddings token_type_embeddings weight": kind,
    }
