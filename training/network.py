"""The encoder with its heads, and the loss over whichever labels a sample has."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from engine.judge.encoding import Window
from engine.judge.labels import EMOTIONS, GRADES, SKILLS, TAGS
from training.packing import Batch
from training.samples import Sample

OUTPUTS = ("grade", "tags", "lead", "emotion", "affect", "token_tags")
_HEAD_SIZES = (len(GRADES), len(TAGS), len(SKILLS), len(EMOTIONS), 2)
_SMOOTHING = 0.04


class JudgeNetwork(nn.Module):
    def __init__(self, base_model: str) -> None:
        super().__init__()
        # On a CPU, dropout costs time that is better spent on more examples.
        self.encoder = AutoModel.from_pretrained(
            base_model,
            add_pooling_layer=False,
            attn_implementation="eager",
            attention_probs_dropout_prob=0.0,
            hidden_dropout_prob=0.0,
        ).float()
        # Words that training never sees stay comparable with those that it does, and the lowest
        # layers, which change least, need no backward pass.
        layers = self.encoder.encoder.layer
        for frozen in (self.encoder.embeddings, *layers[: len(layers) // 4]):
            frozen.requires_grad_(False)
        width = self.encoder.config.hidden_size
        self.heads = nn.Sequential(
            nn.LayerNorm(2 * width), nn.Dropout(0.1), nn.Linear(2 * width, sum(_HEAD_SIZES))
        )
        self.token_head = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, len(TAGS)))
        nn.init.normal_(self.heads[2].weight, std=0.005)
        # Tags are rare; starting there saves the first hundred steps from learning only that.
        nn.init.constant_(self.token_head[1].bias, -3.0)
        nn.init.constant_(self.heads[2].bias[len(GRADES) : len(GRADES) + len(TAGS)], -3.0)

    def forward(self, batch: Batch) -> tuple[Tensor, ...]:
        same_bundle = batch.bundles[:, :, None] == batch.bundles[:, None, :]
        states = self.encode(batch.token_ids, batch.positions, batch.replies, same_bundle)
        messages = functional.embedding(batch.message_tokens.clamp(min=0), states.flatten(0, 1))
        return self.read(messages, batch.message_tokens >= 0)

    def encode(
        self, token_ids: Tensor, positions: Tensor, replies: Tensor, related: Tensor
    ) -> Tensor:
        """Each token sees the context and its own reply, among the tokens that are `related`."""
        seen = replies[:, None, :]
        visible = ((seen == 0) | (seen == replies[:, :, None])) & related
        mask = (visible[:, None].float() - 1) * 1e4
        states = self.encoder.embeddings(
            input_ids=token_ids, position_ids=positions, token_type_ids=(replies > 0).long()
        )
        for layer in self.encoder.encoder.layer:
            states = layer(states, mask)
        return states

    def read(self, states: Tensor, in_message: Tensor) -> tuple[Tensor, ...]:
        mask = in_message.unsqueeze(-1).float()
        mean = (states * mask).sum(1) / mask.sum(1)
        # The maximum lets one harmful clause speak up among many kind ones.
        peak = (states + (mask - 1) * 1e4).amax(1)
        pooled = self.heads(torch.cat([mean, peak], dim=-1))
        return (*pooled.split(_HEAD_SIZES, dim=-1), self.token_head(states))


def summed_loss(outputs: Sequence[Tensor], batch: Batch) -> Tensor:
    grade, tags, lead, emotion, affect, token_tags = outputs
    samples = [sample for sample, _ in batch.encoded]
    loss = (
        1.5 * _one_of_loss(grade, GRADES, [sample.grades for sample in samples])
        + _one_of_loss(lead, SKILLS, [sample.lead_skills for sample in samples])
        + 0.3 * _one_of_loss(emotion, EMOTIONS, [sample.emotions for sample in samples])
        + 0.4 * _tag_loss(tags, samples)
    )
    for row, (sample, window) in enumerate(batch.encoded):
        if sample.affect:
            error = affect[row] - torch.tensor(sample.affect)
            loss = loss + (error.square() * torch.tensor([3.0, 5.0])).sum()
        if sample.tagged:
            loss = loss + 0.4 * _token_loss(token_tags[row], sample, window)
    return loss


def _one_of_loss(logits: Tensor, names: Sequence[str], allowed: Iterable[frozenset[str]]) -> Tensor:
    """Cross-entropy where the truth is known only to be one of several classes."""
    mask = torch.tensor([[name in options for name in names] for options in allowed])
    known = mask.any(1)
    log_odds = logits[known].log_softmax(-1)
    right = log_odds.masked_fill(~mask[known], -1e4).logsumexp(-1)
    return -((1 - _SMOOTHING) * right + _SMOOTHING * log_odds.mean(-1)).sum()


def _tag_loss(logits: Tensor, samples: Sequence[Sample]) -> Tensor:
    truth, known = torch.zeros_like(logits), torch.zeros_like(logits)
    for row, sample in enumerate(samples):
        shown = {tag for clause in sample.clauses for tag in clause.tags}
        labels = {tag: tag in shown for tag in TAGS} if sample.tagged else sample.known_tags
        truth[row] = torch.tensor([labels.get(tag, False) for tag in TAGS])
        known[row] = torch.tensor([tag in labels for tag in TAGS])
    return functional.binary_cross_entropy_with_logits(logits, truth, known, reduction="sum")


def _token_loss(logits: Tensor, sample: Sample, window: Window) -> Tensor:
    by_character = []
    for clause in sample.clauses:
        by_character += [[float(tag in clause.tags) for tag in TAGS]] * (len(clause.text) + 1)
    truth = torch.tensor([by_character[start] for start, _ in window.offsets])
    message = logits[: len(truth)]
    return functional.binary_cross_entropy_with_logits(message, truth, reduction="sum") / len(truth)
