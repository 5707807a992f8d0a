import pytest

from tests.serving import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as started:
        yield started
