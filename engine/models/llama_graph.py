"""Turns a Llama checkpoint into a quantised ONNX graph, a matrix at a time and with no PyTorch."""

import json
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper

from engine.models.download import Progress
from engine.models.language_model import CONTEXT, EMBEDDINGS_FILE, GRAPH_FILE, widened

_WEIGHTS_FILE = "weights.bin"
_CONTRIB = "com.microsoft"
_ROWS_AT_ONCE = 1024
_PAGE = 65536
# MatMulNBits' level at which it multiplies in 8-bit integers, several times faster than floats.
_IN_INTEGERS = 4


@dataclass(frozen=True)
class Precision:
    bits: int
    block: int
    """How many weights share a scale."""


def convert(
    checkpoint: Path, config: dict[str, Any], folder: Path, precision: Precision, progress: Progress
) -> None:
    with (folder / _WEIGHTS_FILE).open("wb") as weights:
        graph = _Graph(_Checkpoint(checkpoint), config, weights, precision)
        layers, states = config["num_hidden_layers"], "embeddings"
        for layer in range(layers):
            progress(layer, layers + 1)
            states = graph.feed_forward(graph.attention(states, layer), layer)
        onnx.save(graph.finished(states), folder / GRAPH_FILE)
    np.save(folder / EMBEDDINGS_FILE, _Checkpoint(checkpoint).raw("embed_tokens"))
    progress(layers + 1, layers + 1)


class _Checkpoint:
    """A safetensors file of bfloat16, which numpy can hold only as bits."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            (length,) = struct.unpack("<Q", file.read(8))
            self._header, self._start = json.loads(file.read(length)), 8 + length

    def raw(self, module: str) -> NDArray[np.uint16]:
        entry = self._header[f"model.{module}.weight"]
        start, end = entry["data_offsets"]
        bits = np.fromfile(self._path, np.uint16, (end - start) // 2, offset=self._start + start)
        return bits.reshape(entry["shape"])


class _Graph:
    def __init__(
        self, source: _Checkpoint, config: dict[str, Any], weights: BinaryIO, precision: Precision
    ) -> None:
        self._source, self._config, self._weights = source, config, weights
        self._precision = precision
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: list[TensorProto] = []
        self._caches: list[str] = []
        self._head_width = config["hidden_size"] // config["num_attention_heads"]
        rates = config["rope_theta"] ** -(np.arange(0, self._head_width, 2) / self._head_width)
        angles = np.outer(np.arange(CONTEXT), rates)
        self._rotations = [self._stored(f(angles).astype(np.float32)) for f in (np.cos, np.sin)]

    def attention(self, states: str, layer: int) -> str:
        normed = self._normed(states, f"layers.{layer}.input_layernorm")
        packed = self._linear(normed, *(f"layers.{layer}.self_attn.{p}_proj" for p in "qkv"))
        caches = [f"keys_{layer}", f"values_{layer}"]
        self._caches += caches
        attended = self._node(
            "GroupQueryAttention",
            [packed, "", "", *caches, "last_position", "length", *self._rotations],
            [f"new_{name}" for name in caches],
            domain=_CONTRIB,
            num_heads=self._config["num_attention_heads"],
            kv_num_heads=self._config["num_key_value_heads"],
            do_rotary=1,
        )
        return self._node(
            "Add", [states, self._linear(attended, f"layers.{layer}.self_attn.o_proj")]
        )

    def feed_forward(self, states: str, layer: int) -> str:
        normed = self._normed(states, f"layers.{layer}.post_attention_layernorm")
        gate, up = (self._linear(normed, f"layers.{layer}.mlp.{p}_proj") for p in ("gate", "up"))
        hidden = self._node("Mul", [self._node("Mul", [gate, self._node("Sigmoid", [gate])]), up])
        return self._node("Add", [states, self._linear(hidden, f"layers.{layer}.mlp.down_proj")])

    def finished(self, states: str) -> onnx.ModelProto:
        last = self._node("Gather", [states, "last_row"], axis=1)
        logits = self._linear(self._normed(last, "norm"), "embed_tokens")
        self._nodes.append(helper.make_node("Identity", [logits], ["logits"]))
        described = helper.make_tensor_value_info
        cache = [1, self._config["num_key_value_heads"], CONTEXT, self._head_width]
        inputs = [
            described("embeddings", TensorProto.FLOAT, [1, "tokens", self._config["hidden_size"]]),
            described("last_position", TensorProto.INT32, [1]),
            described("length", TensorProto.INT32, []),
            *(described(name, TensorProto.FLOAT, cache) for name in self._caches),
        ]
        outputs = [
            described("logits", TensorProto.FLOAT, [1, 1, self._config["vocab_size"]]),
            *(described(f"new_{name}", TensorProto.FLOAT, cache) for name in self._caches),
        ]
        last_row = helper.make_tensor("last_row", TensorProto.INT64, [1], [-1])
        graph = helper.make_graph(self._nodes, "llama", inputs, outputs, [*self._tensors, last_row])
        opsets = [helper.make_opsetid("", 21), helper.make_opsetid(_CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=10)

    def _normed(self, states: str, module: str) -> str:
        scale = self._stored(widened(self._source.raw(module)))
        epsilon = self._config["rms_norm_eps"]
        return self._node("SimplifiedLayerNormalization", [states, scale], epsilon=epsilon)

    def _linear(self, states: str, *modules: str) -> str:
        matrix = np.concatenate([self._source.raw(module) for module in modules])
        parts = [
            _quantised(widened(matrix[start : start + _ROWS_AT_ONCE]), self._precision)
            for start in range(0, len(matrix), _ROWS_AT_ONCE)
        ]
        steps, scales = (self._stored(np.concatenate(kind)) for kind in zip(*parts, strict=True))
        return self._node(
            "MatMulNBits",
            [states, steps, scales],
            domain=_CONTRIB,
            N=matrix.shape[0],
            K=matrix.shape[1],
            bits=self._precision.bits,
            block_size=self._precision.block,
            accuracy_level=_IN_INTEGERS,
        )

    def _node(
        self, kind: str, inputs: list[str], also: list[str] | None = None, **attributes: Any
    ) -> str:
        output = f"node_{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, inputs, [output, *(also or ())], **attributes))
        return output

    def _stored(self, array: NDArray[Any]) -> str:
        # Aligned, so that the runtime can map it rather than copy it.
        self._weights.write(bytes(-self._weights.tell() % _PAGE))
        tensor = TensorProto(
            name=f"tensor_{len(self._tensors)}",
            dims=array.shape,
            data_type=helper.np_dtype_to_tensor_dtype(array.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        place = {"location": _WEIGHTS_FILE, "offset": self._weights.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        self._weights.write(array.tobytes())
        self._tensors.append(tensor)
        return str(tensor.name)


def _quantised(
    rows: NDArray[np.float32], precision: Precision
) -> tuple[NDArray[np.uint8], NDArray[np.float32]]:
    blocks = rows.reshape(len(rows), -1, precision.block)
    half = 2 ** (precision.bits - 1)
    # The range has one more step below zero than above, so the largest weight is put there.
    largest = np.take_along_axis(blocks, np.abs(blocks).argmax(-1, keepdims=True), -1)
    scales = np.where(largest == 0, np.float32(1), largest / -half)
    steps = (np.clip(np.rint(blocks / scales), -half, half - 1) + half).astype(np.uint8)
    if precision.bits == 4:
        steps = steps[..., ::2] | steps[..., 1::2] << 4
    return steps, scales[..., 0]
