"""What a run saves with each commit, so that any process can show it or go on with it."""

from dataclasses import dataclass, field

from app.schemas.jobs import StopReason


@dataclass
class RunState:
    first_number: int
    """Of its first game. Games' seeds count on from the agent's, so a seed used twice is safe."""
    seconds: float = 0.0
    idle_seconds: float = 0.0
    """The part of those spent at rest, or waiting for a turn."""
    measuring_seconds: float = 0.0
    loading_seconds: float = 0.0
    """The part of that which went on compiling or loading kernels."""
    stop_reason: StopReason | None = None
    latest_game_id: int | None = None

    points: int = 0
    pointed_at: int = -1
    """The games done at the latest point; the other two `_at` fields count likewise."""
    rated_at: int = -1
    lowest_error: float | None = None
    """On the held-out games."""
    lowest_error_at: int = 0

    round_version: int | None = None
    """Set within a round: the version that its games were played on."""
    round_start: int = 0
    """The games done before that round."""
    previous_game: list[int] = field(default_factory=list)
    """The codes of its moves, where the next starts depend on it."""

    @property
    def working_seconds(self) -> float:
        return self.seconds - self.idle_seconds
