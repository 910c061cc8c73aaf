import pytest


@pytest.fixture
def no_pauses(monkeypatch):
    monkeypatch.setattr("gistmark.sources.fetching.FIRST_PAUSE", 0)
    monkeypatch.setattr("gistmark.sources.youtube.api.EMPTY_PAGE_PAUSES", (0, 0))
