"""python -m tests.benchmarks [app] [order] [equity] [import] [kills]. Each prints ratios from one run."""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = {"app": "app", "order": "order", "equity": "equity", "import": "importing", "kills": "kills"}

for name in sys.argv[1:] or PARTS:
    if name not in PARTS:
        sys.exit(__doc__)
    print(f"\n== {name}")
    with tempfile.TemporaryDirectory() as folder:
        import_module(f"tests.benchmarks.{PARTS[name]}").run(Path(folder))
