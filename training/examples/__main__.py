"""Checks example files and counts their labels."""

import sys
from collections import Counter
from pathlib import Path

from training.examples import read_file

examples = [example for name in sys.argv[1:] for example in read_file(Path(name))]
print(len(examples), "examples on", len({example.context for example in examples}), "contexts")
print(dict(Counter(example.grade for example in examples).most_common()))
print(dict(Counter(tag for example in examples for tag in example.tags).most_common()))
