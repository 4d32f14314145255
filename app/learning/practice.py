"""Practice games: the experiment generator, then the performance system."""

import threading
from concurrent.futures import Executor
from itertools import chain

from app.compiled.chance import child_seed, mix
from app.compiled.jit import inner, jit
from app.compiled.records import Record, Rows
from app.evaluation.terms import WON
from app.learning.episodes import FIRST_MOVER, SECOND_MOVER, Batch, Episode, end_of
from app.learning.experience import Experience
from app.learning.experiment_generator import Starts, generate_experiment
from app.learning.learner import Learner, Pupil, learn_episode
from app.learning.methods import LMS
from app.learning.performance_system import play_game, review_game
from app.learning.starts import STARTS
from app.rules.plies import MAX_PLIES, NO_MOVES, Ply, ending
from app.search.mind import Mind
from app.search.player import Player

BATCH_PLIES = 2 * MAX_PLIES
"""A batch ends early when the longest possible game might not fit."""


class Session(Record):
    seed: int
    exploration: float
    agree_draws: bool
    with_teacher: bool
    learn_at_once: bool
    """Learn each game before playing the next."""
    diverged: bool


@inner
def _play_episode(
    session: Session,
    starts: Starts,
    own: Mind,
    rival: Mind,
    number: int,
    episode: Episode,
    plies: Rows,
) -> None:
    seed = episode.seed = mix(session.seed, number)
    episode.white_starts = generate_experiment(starts, plies, mix(seed, -1))
    first, second = (own, rival) if number % 2 == 0 else (rival, own)
    if session.with_teacher:
        episode.teachers = SECOND_MOVER if number % 2 == 0 else FIRST_MOVER
    manner = session.exploration, session.agree_draws
    episode.moves = play_game(first, second, plies, *manner, mix(seed, -2))
    episode.result = -WON if ending(plies, episode.moves) == NO_MOVES else 0.0


@jit
def _practise(
    session: Session,
    starts: Starts,
    own: Mind,
    rival: Mind,
    pupil: Pupil,
    examples: Rows,
    first_number: int,
    episodes: Rows,
    plies: Rows,
) -> int:
    """Returns how many games were played."""
    used = 0
    for index in range(len(episodes)):
        if len(plies) - used < MAX_PLIES:
            return index
        episode = episodes[index]
        episode.first = used
        _play_episode(session, starts, own, rival, first_number + index, episode, plies[used:])
        if session.with_teacher and pupil.trusts_search:
            review_game(own, plies[used:], episode.moves, episode.seed)
        if session.learn_at_once and not learn_episode(pupil, episode, plies, examples):
            session.diverged = True
            return index + 1
        used = end_of(episode)
    return len(episodes)


class _Desk(threading.local):
    """What each thread needs for itself."""

    def __init__(self, learner: Learner, teacher: Player | None) -> None:
        self.own = learner.player()
        self.rival = Player(teacher.model, teacher.limit) if teacher else self.own
        self.plies = Ply.zeros(BATCH_PLIES)


class Practice(Experience):
    """Plays a learner's games, against itself or a teacher."""

    def __init__(self, learner: Learner, seed: int, teacher: Player | None = None) -> None:
        self.learner = learner
        self.generator = STARTS[learner.design.starts]()
        self.starts = self.generator.starts((), seed, 1)
        is_lms = learner.method.module == LMS.module
        self.desk = _Desk(learner, teacher)
        self.session = Session.new(
            seed=seed,
            exploration=learner.design.exploration,
            agree_draws=learner.design.agree_draws,
            with_teacher=teacher is not None,
            learn_at_once=is_lms and learner.design.round_size == 1 and self.generator.is_fixed,
        )

    def play_round(self, numbers: range, executor: Executor) -> list[Batch]:
        seed = child_seed(self.session.seed, numbers.start)
        self.starts = self.generator.starts(
            self.previous_game, seed, self.learner.design.round_size
        )
        if len(numbers) == 1:
            batches = self.play(numbers)
        else:
            batches = list(chain(*executor.map(self.play, _tasks(numbers))))
        self.previous_game = self.generator.remember(batches[-1].part(-1))
        return batches

    def play_some(self, numbers: range) -> Batch:
        """The first of these games, and as many more as fit in one batch."""
        desk, learner = self.desk, self.learner
        episodes = Episode.zeros(len(numbers))
        minds = desk.own.mind, desk.rival.mind
        pupil = learner.pupil, learner.examples
        count = _practise(
            self.session, self.starts, *minds, *pupil, numbers.start, episodes, desk.plies
        )
        first, moves, *_ = episodes.item(count - 1)
        # As bytes, since numpy copies padded records one field at a time.
        used = desk.plies[: first + moves + 1].view("u1").copy().view(Ply.dtype)
        return Batch(episodes[:count], used)

    def play(self, numbers: range) -> list[Batch]:
        batches = []
        while numbers:
            batches.append(self.play_some(numbers))
            numbers = numbers[len(batches[-1].episodes) :]
        return batches


def _tasks(numbers: range) -> list[range]:
    """Large ones first, to save on handing them out; small ones last, so workers end together."""
    tasks = []
    while numbers:
        size = max(len(numbers) // 6, 2)
        tasks.append(numbers[:size])
        numbers = numbers[size:]
    return tasks
