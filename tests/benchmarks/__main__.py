"""python -m tests.benchmarks [app] [previews] [money] [table] [order] [equity] [import] [fit] [kills]."""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = {name: name for name in ("app", "previews", "money", "order", "equity", "fit", "kills")} | {
    "import": "importing",
    "table": "live_table",
}

for name in sys.argv[1:] or PARTS:
    if name not in PARTS:
        sys.exit(__doc__)
    print(f"\n== {name}")
    with tempfile.TemporaryDirectory() as folder:
        import_module(f"tests.benchmarks.{PARTS[name]}").run(Path(folder))
