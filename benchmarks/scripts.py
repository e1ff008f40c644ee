"""What the trainees in a benchmark say: the skilled, the clumsy and the harmful alike."""

from engine.scenarios import builtin


def every_script() -> list[list[str]]:
    kinds = builtin.scripted_trainees(builtin.default()).values()
    return [[message.text for message in script] for scripts in kinds for script in scripts]


def spoken_scripts() -> list[list[str]]:
    """Staying quiet is a button, and not something typed."""
    return [list(filter(None, script)) for script in every_script()]
