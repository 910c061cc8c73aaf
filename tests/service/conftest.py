import pytest

from tests.service.host import Host


@pytest.fixture
def host():
    with Host() as running:
        yield running
