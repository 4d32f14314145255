import pytest

from app.services.comparing import trials
from app.services.training import run_curve


@pytest.fixture(autouse=True)
def brief_ratings(monkeypatch):
    monkeypatch.setattr(run_curve, "LONGEST_PLANNED_RATING", 0.001)
    monkeypatch.setattr(trials, "POINTS_A_RATING", 12)
