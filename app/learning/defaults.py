"""The design that each feature set learns well with."""

from app.learning.design import Design

DEFAULT_DESIGNS = {
    "textbook": Design(),
    "classic": Design(
        learning_rate=0.01,
        lambda_=0.7,
        critic="search",
        discount=0.995,
        rate_halves_after=1000,
        depth=2,
        starts="random_opening",
        exploration=0.01,
        agree_draws=True,
        round_size=16,
    ),
    "patterns": Design(
        learning_rate=0.7,
        lambda_=0.75,
        critic="search",
        discount=0.995,
        rate_halves_after=500_000,
        depth=3,
        starts="varied",
        exploration=0.01,
        agree_draws=True,
        round_size=256,
    ),
}
