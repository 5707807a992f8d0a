import pytest

from tests.serving import Server


@pytest.fixture
def site(tmp_path, season):
    with Server(tmp_path, options=["--web", "0"]) as started:
        yield started
