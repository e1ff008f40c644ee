"""Calibrates a trained network and writes it as a quantised ONNX file."""

from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from torch import Tensor, nn

from training.network import OUTPUTS, JudgeNetwork


class _SingleMessage(nn.Module):
    """One unpadded window in, probabilities out."""

    def __init__(self, network: JudgeNetwork, temperature: float) -> None:
        super().__init__()
        self.network = network
        self.temperature = temperature

    def forward(self, token_ids: Tensor, message_mask: Tensor) -> tuple[Tensor, ...]:
        positions = torch.ones_like(token_ids).cumsum(1) - 1
        states = self.network.encode(token_ids, positions, message_mask, token_ids[:, None] >= 0)
        grade, tags, lead, emotion, affect, token_tags = self.network.read(states, message_mask)
        return (
            (grade / self.temperature).softmax(-1),
            tags.sigmoid(),
            lead.softmax(-1),
            emotion.softmax(-1),
            affect,
            token_tags.sigmoid(),
        )


def export(network: JudgeNetwork, temperature: float, path: Path) -> None:
    token_ids = torch.randint(1000, 2000, (1, 12))
    along_tokens = {name: {1: "tokens"} for name in ("token_ids", "message_mask", "token_tags")}
    with TemporaryDirectory() as folder:
        plain = str(Path(folder) / "plain.onnx")
        torch.onnx.export(
            _SingleMessage(network, temperature).eval(),
            (token_ids, torch.ones_like(token_ids)),
            plain,
            input_names=["token_ids", "message_mask"],
            output_names=list(OUTPUTS),
            dynamic_axes=along_tokens,
            opset_version=17,
            dynamo=False,
        )
        optimize_model(plain, opt_level=0).save_model_to_file(plain)
        # Seven-bit weights cannot overflow on processors without VNNI, so all give one answer.
        quantize_dynamic(
            plain,
            path,
            op_types_to_quantize=["MatMul", "Gather"],
            weight_type=QuantType.QInt8,
            per_channel=True,
            reduce_range=True,
            extra_options={"DefaultTensorType": 1},
        )
