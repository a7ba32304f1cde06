import pytest

from market_structure_missing_facts import connections


@pytest.fixture(autouse=True)
def short_delays(monkeypatch):
    monkeypatch.setattr(connections, "FIRST_DELAY", 0.005)
