from pathlib import Path

import pytest

import sixfold


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parents[3]


@pytest.fixture(scope="session")
def starter(root):
    return sixfold.read(root / "puzzles/starter.yaml")
