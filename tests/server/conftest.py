import pytest

from tests.server.clients import Evening
from tests.serving import ForkedServer
from underhall.tables.store import Store


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path)
    yield opened
    opened.close()


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("data"), "0.0.0.0") as running:
        yield running


@pytest.fixture
def evening(shared_server):
    with Evening(shared_server) as opened:
        yield opened
