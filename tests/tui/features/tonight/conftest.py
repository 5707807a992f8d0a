import pytest


@pytest.fixture
def table(cli):
    """Open a table at which Ann, Bo and Cy have each bought in for 500."""
    for line in ("buy Ann 500", "buy Bo", "buy Cy"):
        cli.ok(f"table {line}")
