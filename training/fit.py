"""The training loop, with a checkpoint after every epoch."""

import random
import time
from collections.abc import Iterator
from pathlib import Path

import torch

from training.curriculum import Draw
from training.network import JudgeNetwork, summed_loss
from training.packing import batches

_WARM_UP = 0.06
_HEAD_RATE_FACTOR = 4
_TYPICAL_BATCH = 40
# Half precision is over twice as fast where the processor has it, and far slower where not.
_HAS_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()


def fit(
    network: JudgeNetwork, draw: Draw, epochs: int, peak_rate: float, checkpoint: Path
) -> Iterator[int]:
    """Resumes from the checkpoint if there is one, and yields after each epoch."""
    heads = [*network.heads.parameters(), *network.token_head.parameters()]
    optimiser = torch.optim.AdamW(
        [{"params": network.encoder.parameters()}, {"params": heads}], weight_decay=0.01, fused=True
    )
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["epochs"]
    for epoch in range(done, epochs):
        rng = random.Random(epoch)
        torch.manual_seed(epoch)
        network.train()
        packed, started = batches(draw(rng), rng), time.monotonic()
        for step, batch in enumerate(packed):
            progress = (epoch + (step + 0.5) / len(packed)) / epochs
            rate = peak_rate * min(progress / _WARM_UP, (1 - progress) / (1 - _WARM_UP))
            for group, factor in zip(optimiser.param_groups, (1, _HEAD_RATE_FACTOR), strict=True):
                group["lr"] = rate * factor
            with torch.autocast("cpu", enabled=_HAS_BFLOAT16):
                loss = summed_loss(network(batch), batch)
            (loss / _TYPICAL_BATCH).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % 100 == 0:
                minutes = (time.monotonic() - started) / 60
                print(f"Step {step} of {len(packed)}, {minutes:.1f} minutes in", flush=True)
        state = {"network": network.state_dict(), "optimiser": optimiser.state_dict()}
        torch.save(state | {"epochs": epoch + 1}, checkpoint.with_suffix(".partial"))
        checkpoint.with_suffix(".partial").replace(checkpoint)
        yield epoch + 1
