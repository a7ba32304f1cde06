from importlib.resources import files

import pytest
from hypothesis import settings

from market_structure_missing_facts.cli.app import run

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture
def cli(capsys):
    """Runs `missing-facts` in this process, and returns its status with all that it printed."""

    def call(*arguments):
        status = run([str(argument) for argument in arguments])
        return status, "".join(capsys.readouterr())

    return call


@pytest.fixture
def starter():
    return files("market_structure_missing_facts").joinpath("rulebook/starter.yaml").read_text()
