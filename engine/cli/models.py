"""`empathy models`"""

import sys
from argparse import Namespace
from contextlib import ExitStack
from typing import NoReturn

from tqdm import tqdm

from engine.models.download import fetch
from engine.models.encoder import ENCODER_FILE
from engine.models.voice_model import VOICE_MODELS, Step, VoiceModel
from engine.settings import Settings, load_settings


def run(options: Namespace) -> None:
    model = VOICE_MODELS[load_settings().local_model]
    if options.action == "download":
        fetch(ENCODER_FILE)
        _download(model)
    elif options.action == "remove":
        model.remove()
    print(model.status)


def require_chosen_voice(settings: Settings) -> None:
    VOICE_MODELS[settings.local_model].require_if_chosen(settings)


def _download(model: VoiceModel) -> None:
    bars: dict[Step, tqdm[NoReturn]] = {}
    with ExitStack() as current:

        def report(step: Step, share: float) -> None:
            if step not in bars:
                current.close()
                shape = "{desc}: {percentage:3.0f}% {bar} {remaining} left"
                bar = tqdm(desc=step, total=1, initial=share, bar_format=shape, mininterval=1)
                bars[step] = current.enter_context(bar)
            bars[step].update(share - bars[step].n)

        if not model.is_installed:
            print(f"{model.name}. {model.cost}", file=sys.stderr)
            model.install(report)
