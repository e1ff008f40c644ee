"""Loads an exported judge back into a network, so that training can go on from shipped weights."""

from pathlib import Path

import numpy as np
import onnx
import torch
from onnx.numpy_helper import to_array

from training.network import JudgeNetwork


def restore(network: JudgeNetwork, path: Path) -> None:
    """Exact but for the rounding to int8. Frozen parameters keep the base model's own values."""
    graph = onnx.load(path).graph
    arrays = {tensor.name: to_array(tensor) for tensor in graph.initializer}
    saved = {name.removeprefix("network."): array for name, array in arrays.items()}
    for node in graph.node:
        if node.op_type == "MatMulInteger":
            stem = node.input[1].removesuffix("_quantized")
            steps = arrays[node.input[1]].astype(np.float32) - arrays[f"{stem}_zero_point"]
            saved[_weight_name(node.name)] = (steps * arrays[f"{stem}_scale"]).T
    with torch.no_grad():
        for name, parameter in network.named_parameters():
            if not parameter.requires_grad:
                continue
            if name not in saved or saved[name].shape != parameter.shape:
                raise SystemExit(f"{path} is not a judge with this base model and these labels.")
            parameter.copy_(torch.tensor(saved[name]))


def _weight_name(node_name: str) -> str:
    """Export renames a linear layer's weights, but its node keeps the module's path."""
    modules = node_name.split("/")[1:-1]
    if modules[0].startswith("layer."):
        return ".".join(["encoder.encoder", *modules, "weight"])
    return f"{modules[-1]}.weight"
