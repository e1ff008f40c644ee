"""Trains the judge. Run it again with the same --run folder to resume."""

import argparse
from pathlib import Path

import torch

from training import curriculum
from training.development import best_temperature, public_figures, quality_f1
from training.export import export
from training.fit import fit
from training.network import JudgeNetwork
from training.restore import restore

parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
parser.add_argument("data", type=Path, help="the folder of public data sets")
parser.add_argument(
    "--base", default="sentence-transformers/all-MiniLM-L12-v2", help="any uncased BERT encoder"
)
parser.add_argument("--start", type=Path, metavar="WEIGHTS", help="go on from an exported judge")
parser.add_argument("--epochs", type=int, default=16)
parser.add_argument("--rate", type=float, default=1.5e-4, help="the peak learning rate")
parser.add_argument("--run", type=Path, default=Path("runs/judge"), help="the output folder")
parser.add_argument("--trial", type=int, metavar="N", help="use N written examples; export nothing")
options = parser.parse_args()

options.run.mkdir(parents=True, exist_ok=True)
torch.manual_seed(0)
network = JudgeNetwork(options.base)
if options.start:
    restore(network, options.start)
draw = curriculum.trial(options.trial) if options.trial else curriculum.full(options.data)
for epoch in fit(network, draw, options.epochs, options.rate, options.run / "checkpoint.pt"):
    public = "" if options.trial else public_figures(network, options.data)
    print(f"Epoch {epoch}: macro-F1 {quality_f1(network)}", public, flush=True)
if not options.trial:
    export(network, best_temperature(network), options.run / "judge.onnx")
    print(f"Wrote {options.run / 'judge.onnx'}; copy it to engine/judge/weights to use it.")
