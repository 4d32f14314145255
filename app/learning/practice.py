"""Practice games: the experiment generator, then the performance system."""

import threading
from concurrent.futures import Executor
from itertools import chain
from typing import NamedTuple

from app.compiled.chance import child_seed, mix
from app.compiled.jit import inner, jit
from app.compiled.records import Record, Rows, join_rows
from app.evaluation.model import Model
from app.evaluation.terms import WON
from app.learning.arena import Entrant
from app.learning.critic import Example
from app.learning.design import Design
from app.learning.episodes import FIRST_MOVER, SECOND_MOVER, Batch, Episode, end_of
from app.learning.experience import Experience
from app.learning.experiment_generator import Starts, generate_experiment
from app.learning.learner import Learner, Pupil, learn_episode, practice_player
from app.learning.methods import LMS
from app.learning.packing import PackedBatch, pack, unpack
from app.learning.performance_system import appraise_game, play_game
from app.learning.starts import STARTS
from app.learning.workers import Remote
from app.rules.plies import MAX_PLIES, NO_MOVES, Ply, ending
from app.search.mind import Mind
from app.search.player import Player

BATCH_PLIES = 2 * MAX_PLIES
"""A batch ends early when the longest possible game might not fit."""
LEAST_REMOTE_WORK = 256
"""Games times 2 ** depth. A smaller round is played in less time than it takes to send."""


class Session(Record):
    """How a series of practice games is played, as kernels see it."""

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
            appraise_game(own, plies[used:], episode.moves, episode.seed)
        if session.learn_at_once and not learn_episode(pupil, episode, plies, examples):
            session.diverged = True
            return index + 1
        used = end_of(episode)
    return len(episodes)


class _Desk(threading.local):
    """What each thread needs for itself."""

    def __init__(self, model: Model, design: Design, teacher: Entrant | None) -> None:
        self.own = practice_player(model, design)
        self.rival = Player(*teacher) if teacher else self.own
        self.plies = Ply.zeros(BATCH_PLIES)

    def play_some(
        self, session: Session, starts: Starts, pupil: Pupil, examples: Rows, numbers: range
    ) -> Batch:
        episodes = Episode.zeros(len(numbers))
        minds = self.own.mind, self.rival.mind
        count = _practise(
            session, starts, *minds, pupil, examples, numbers.start, episodes, self.plies
        )
        first, moves, *_ = episodes.item(count - 1)
        return Batch(episodes[:count], join_rows(self.plies[: first + moves + 1]))

    def play(
        self, session: Session, starts: Starts, pupil: Pupil, examples: Rows, numbers: range
    ) -> list[Batch]:
        batches = []
        while numbers:
            batches.append(self.play_some(session, starts, pupil, examples, numbers))
            numbers = numbers[len(batches[-1].episodes) :]
        return batches


class Round(NamedTuple):
    """All that another process needs to play some of a round's games."""

    model: Model
    design: Design
    teacher: Entrant | None
    seed: int
    starts: Starts
    trusts_search: bool

    def play(self, numbers: range) -> PackedBatch:
        desk = _Desk(self.model, self.design, self.teacher)
        session = _session(self.design, self.seed, self.teacher, learn_at_once=False)
        pupil = Pupil.new(trusts_search=self.trusts_search)
        return pack(Batch.joined(desk.play(session, self.starts, pupil, Example.zeros(0), numbers)))


class Practice(Experience):
    """Plays a learner's games, against itself or a teacher."""

    def __init__(self, learner: Learner, seed: int, teacher: Entrant | None = None) -> None:
        self.learner, self.teacher = learner, teacher
        # One view for all rounds, so that a cluster is sent only its changes.
        self.model = learner.model.only_to_play()
        design = learner.design
        self.generator = STARTS[design.starts]()
        self.starts = self.generator.starts((), seed, 1)
        is_lms = learner.method.module == LMS.module
        self.desk = _Desk(learner.model, design, teacher)
        at_once = is_lms and design.round_size == 1 and self.generator.is_fixed
        self.session = _session(design, seed, teacher, at_once)

    def play_round(self, numbers: range, executor: Executor) -> list[Batch]:
        seed = child_seed(self.session.seed, numbers.start)
        self.starts = self.generator.starts(
            self.previous_game, seed, self.learner.design.round_size
        )
        batches = self._play_on(executor, numbers)
        self.previous_game = self.generator.remember(batches[-1].part(-1))
        return batches

    def play_some(self, numbers: range) -> Batch:
        """The first of these games, and as many more as fit in one batch."""
        pupil, examples = self.learner.pupil, self.learner.examples
        return self.desk.play_some(self.session, self.starts, pupil, examples, numbers)

    def play(self, numbers: range) -> list[Batch]:
        pupil, examples = self.learner.pupil, self.learner.examples
        return self.desk.play(self.session, self.starts, pupil, examples, numbers)

    def _play_on(self, executor: Executor, numbers: range) -> list[Batch]:
        if len(numbers) == 1:
            return self.play(numbers)
        if not isinstance(executor, Remote):
            return list(chain(*executor.map(self.play, _tasks(numbers))))
        if len(numbers) * 2**self.learner.design.depth < LEAST_REMOTE_WORK:
            return self.play(numbers)
        return list(map(unpack, executor.map(self._round().play, executor.shares(numbers))))

    def _round(self) -> Round:
        learner, seed = self.learner, int(self.session.seed)
        trusts_search = bool(learner.pupil.trusts_search)
        return Round(self.model, learner.design, self.teacher, seed, self.starts, trusts_search)


def _session(design: Design, seed: int, teacher: Entrant | None, learn_at_once: bool) -> Session:
    return Session.new(
        seed=seed,
        exploration=design.exploration,
        agree_draws=design.agree_draws,
        with_teacher=teacher is not None,
        learn_at_once=learn_at_once,
    )


def _tasks(numbers: range) -> list[range]:
    """Large ones first, to save on handing them out; small ones last, so workers end together."""
    tasks = []
    while numbers:
        size = max(len(numbers) // 6, 2)
        tasks.append(numbers[:size])
        numbers = numbers[size:]
    return tasks
