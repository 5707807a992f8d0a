"""python -m tests.benchmarks [PART]..., or every part."""

import sys
import tempfile
from importlib import import_module
from pathlib import Path

PARTS = (
    "app",
    "screens",
    "previews",
    "money",
    "table",
    "serve",
    "page",
    "order",
    "equity",
    "import",
    "fit",
    "kills",
)
MODULES = {"import": "importing", "table": "live_table"}

for name in sys.argv[1:] or PARTS:
    if name not in PARTS:
        sys.exit(f"{__doc__} The parts: {', '.join(PARTS)}")
    print(f"\n== {name}")
    with tempfile.TemporaryDirectory() as folder:
        import_module(f"tests.benchmarks.{MODULES.get(name, name)}").run(Path(folder))
