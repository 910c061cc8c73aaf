import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

ROOT = Path(__file__).parent.parent


@pytest.fixture(autouse=True)
def gistmark_home(tmp_path_factory, monkeypatch):
    """Keep every test out of the user's own folders, and on words alone unless it asks for the encoder."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GISTMARK_HOME", str(home))
    monkeypatch.setenv("GISTMARK_ENCODER", "off")
    return home


@pytest.fixture(scope="session")
def shared_data():
    """The folder of real threads, pages and histories, which are not ours to publish."""
    folder = Path(os.environ.get("GISTMARK_TEST_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("no real data: set GISTMARK_TEST_DATA to its folder")
    return folder
