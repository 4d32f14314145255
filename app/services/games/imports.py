"""Importing PDN files. Games go in a few at a time, so that no other writer waits long."""

import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from hashlib import blake2b
from itertools import islice

from app.errors import InvalidError, UnavailableError
from app.notation.pdn_reader import Read, decode, read_pdn
from app.notation.record import Record
from app.schemas.library import Import, ImportProgress, RecordProblem
from app.services.events import Events
from app.storage import games
from app.storage.database import Database
from app.storage.game_records import stored_from
from app.storage.games import StoredGame

RECORDS_A_TRANSACTION = 250
IMPORTS_AT_ONCE = 2
MOST_IMPORTS = 16
"""With those that wait, each holding its file in memory."""
MOST_PROBLEMS_LISTED = 10_000
Watch = Callable[[float, Import], None]
"""Told the fraction of the file that is done, and the report so far."""


class Fingerprints:
    """What makes a record the same as one that was imported before.

    It is the record's content, however it is spelt, and how many twins come before it in its
    file. So a file that repeats a game keeps both, and a second import finds both.
    """

    def __init__(self, text: str) -> None:
        self._file = _digest(text.encode().translate(None, b" \t\r\n"))
        self._twins: Counter[bytes] = Counter()

    def stamp(self, record: Record) -> StoredGame:
        game = stored_from(record, "import")
        content = (game.tags, game.start_fen, game.annotated or game.moves, str(game.result))
        # With no tags to tell games apart, equal moves in two files may well be two games.
        is_anonymous = not any(value.strip("?.- ") for _, value in record.tags)
        digest = _digest(repr(content).encode() + (self._file if is_anonymous else b""))
        self._twins[digest] += 1
        return game.changed(fingerprint=digest + self._twins[digest].to_bytes(4))


def _digest(data: bytes) -> bytes:
    return blake2b(data, digest_size=12).digest()


class Imports:
    def __init__(self, database: Database, events: Events) -> None:
        self.database, self.events = database, events
        self._threads = ThreadPoolExecutor(IMPORTS_AT_ONCE, "import")
        self._places = threading.Semaphore(MOST_IMPORTS)

    def start(self, data: bytes, label: str) -> Future[Import]:
        """In the background, with progress as `import` events."""

        def announce(fraction: float, report: Import) -> None:
            progress = ImportProgress(label=label, fraction=fraction, **_counts(report))
            self.events.publish("import", label, progress)

        if not self._places.acquire(blocking=False):
            raise UnavailableError(f"{MOST_IMPORTS} imports are waiting already.", "too_many")
        started = self._threads.submit(self.run, data, announce)
        started.add_done_callback(lambda _: self._places.release())
        return started

    def run(self, data: bytes, watch: Watch = lambda _fraction, _report: None) -> Import:
        """An import that is cut short keeps what it has stored, and a second one adds the rest."""
        text = decode(data)
        report, fingerprints, reads = Import(), Fingerprints(text), read_pdn(text)
        while batch := list(islice(reads, RECORDS_A_TRANSACTION)):
            for read in batch:
                _note_faults(read, report)
            new = [fingerprints.stamp(read.record) for read in batch if read.record]
            self._store(new, report)
            watch(batch[-1].end / len(text), report)
        if not any(_counts(report).values()):
            raise InvalidError("There is no game in the file: PDN has tags or moves.", "bad_pdn")
        watch(1, report)
        return report

    def _store(self, batch: list[StoredGame], report: Import) -> None:
        with self.database.write() as connection:
            known = games.ids_by_fingerprint(connection, batch)
            added = games.insert(connection, [it for it in batch if it.fingerprint not in known])
        report.game_ids.extend(added)
        report.duplicate_ids.extend(sorted(known.values()))
        report.imported, report.duplicates = len(report.game_ids), len(report.duplicate_ids)


def _counts(report: Import) -> dict[str, int]:
    return report.model_dump(include={"imported", "duplicates", "problem_count"})


def _note_faults(read: Read, report: Import) -> None:
    if read.record is None:
        report.problem_count += 1
    listed = report.warnings if read.record else report.problems
    for fault in read.faults[: MOST_PROBLEMS_LISTED - len(listed)]:
        listed.append(RecordProblem(game=read.number, ply=fault.ply, message=str(fault)))
