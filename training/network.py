"""The encoder with its heads, and the loss over whichever labels a sample has."""

from collections.abc import Iterable, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from engine.conversation.skills import Flag
from engine.judge.encoding import Window
from engine.judge.labels import EMOTIONS, GRADES, SKILLS, TAGS
from training.packing import Batch
from training.samples import Sample

OUTPUTS = ("grade", "tags", "lead", "emotion", "affect", "token_tags")
_HEAD_SIZES = (len(GRADES), len(TAGS), len(SKILLS), len(EMOTIONS), 2)
_SMOOTHING = 0.04
_DISTRESS = TAGS.index(Flag.DISTRESS)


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
    truth, known = _tag_labels(samples)
    tag_losses = functional.binary_cross_entropy_with_logits(tags, truth, known, reduction="none")
    # The judge flags distress on its strongest word, so that is the figure to get right.
    strongest = token_tags[..., _DISTRESS].masked_fill(batch.message_tokens < 0, -1e4).amax(1)
    distress_losses = functional.binary_cross_entropy_with_logits(
        strongest, truth[:, _DISTRESS], known[:, _DISTRESS], reduction="none"
    )
    loss = (
        1.5 * _one_of_losses(grade, GRADES, [sample.grades for sample in samples]).sum()
        + _lead_loss(lead, samples)
        + 0.3 * _one_of_losses(emotion, EMOTIONS, [sample.emotions for sample in samples]).sum()
        + 0.4 * tag_losses.sum()
        + 0.6 * distress_losses.sum()
    )
    for row, (sample, window) in enumerate(batch.encoded):
        if sample.affect:
            error = affect[row] - torch.tensor(sample.affect)
            loss = loss + (error.square() * torch.tensor([4.0, 8.0])).sum()
        if sample.tagged:
            loss = loss + 0.4 * _token_loss(token_tags[row], sample, window)
    return loss


def _lead_loss(logits: Tensor, samples: Sequence[Sample]) -> Tensor:
    votes = []
    for row, sample in enumerate(samples):
        others = sample.second_opinions or (sample.lead_skills,)
        votes += [(row, sample.lead_skills, 0.5)]
        votes += [(row, skills, 0.5 / len(others)) for skills in others]
    rows, allowed, weights = zip(*votes, strict=True)
    return (_one_of_losses(logits[list(rows)], SKILLS, allowed) * torch.tensor(weights)).sum()


def _one_of_losses(
    logits: Tensor, names: Sequence[str], allowed: Iterable[frozenset[str]]
) -> Tensor:
    """Cross-entropy where the truth is known only to be one of several classes."""
    mask = torch.tensor([[name in options for name in names] for options in allowed])
    log_odds = logits.float().log_softmax(-1)
    right = log_odds.masked_fill(~mask, -1e4).logsumexp(-1)
    return -((1 - _SMOOTHING) * right + _SMOOTHING * log_odds.mean(-1)) * mask.any(1)


def _tag_labels(samples: Sequence[Sample]) -> tuple[Tensor, Tensor]:
    """Whether each sample shows each tag, and whether that is known."""
    truth, known = torch.zeros(2, len(samples), len(TAGS))
    for row, sample in enumerate(samples):
        shown = {tag for clause in sample.clauses for tag in clause.tags}
        labels = {tag: tag in shown for tag in TAGS} if sample.tagged else sample.known_tags
        truth[row] = torch.tensor([labels.get(tag, False) for tag in TAGS])
        known[row] = torch.tensor([tag in labels for tag in TAGS])
    return truth, known


def _token_loss(logits: Tensor, sample: Sample, window: Window) -> Tensor:
    by_character = []
    for clause in sample.clauses:
        by_character += [[float(tag in clause.tags) for tag in TAGS]] * (len(clause.text) + 1)
    truth = torch.tensor([by_character[start] for start, _ in window.offsets])
    message = logits[: len(truth)]
    return functional.binary_cross_entropy_with_logits(message, truth, reduction="sum") / len(truth)
