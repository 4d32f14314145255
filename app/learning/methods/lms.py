"""The chapter's method: the generalizer's LMS rule, after each game."""

from app.learning.episodes import Batch
from app.learning.learner import Learner


def learn(learner: Learner, batch: Batch) -> None:
    learner.learn_by_lms(batch)
