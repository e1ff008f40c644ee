"""Opens an ONNX model for small, frequent calls."""

import os
from collections.abc import Sequence
from pathlib import Path

import onnxruntime

from engine.errors import ModelError


def open_model(path: Path, also: Sequence[str] = ()) -> onnxruntime.InferenceSession:
    """`also` names inner tensors, which are then given after the model's own outputs."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = min(_cores(), 4)
    options.log_severity_level = 3
    # Two models share the cores; threads that spin after one call would slow the other's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    try:
        model = _with_outputs(path, also) if also else path
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's errors share no narrower base class.
        raise ModelError(f"The model at {path} is missing or damaged. Reinstall it.") from error


def _with_outputs(path: Path, names: Sequence[str]) -> bytes:
    import onnx  # noqa: PLC0415

    model = onnx.load(path)
    model.graph.output.extend(onnx.ValueInfoProto(name=name) for name in names)
    content: bytes = model.SerializeToString()
    return content


def _cores() -> int:
    """Those that this process may use: in a container, the computer can have many more."""
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1
