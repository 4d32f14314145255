"""An agent as one file: a zip of `agent.json` and, for weights with no name, two lists of numbers.

`gaps.u32` holds the distance from each table entry's index to the one before, and `weights.f64`
its weight, both little-endian. Entries that are zero are left out. Nothing is ever unpickled.
"""

import io
import json
import lzma
import zipfile
import zlib
from typing import Literal, NamedTuple

import numpy as np
from pydantic import BaseModel, ConfigDict, Field, FiniteFloat, ValidationError

from app.errors import InvalidError
from app.evaluation.catalog import FEATURE_SETS
from app.evaluation.model import WEIGHT_LIMIT, Model
from app.learning.blueprint import shaped
from app.learning.design import Design
from app.notation.typed_text import quoted
from app.storage.weights import ENTRY, pack, pack_tables, unpack

FORMAT_VERSION = 1
MAX_HEADER_BYTES = 1 << 20
REFUSAL = "The agent file cannot be used"
ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    KeyError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
)


class AgentFile(NamedTuple):
    name: str
    description: str
    model: Model
    design: Design
    games_learned: int


class _Kind(BaseModel):
    format: Literal["crownhead-agent"]
    format_version: int


class _Header(_Kind):
    # A misspelt setting must not silently become its default.
    model_config = ConfigDict(extra="forbid")

    name: str
    description: str = Field(max_length=1000)
    feature_set: str
    feature_version: int
    games_learned: int = Field(ge=0, lt=2**53)
    design: Design
    weights: dict[str, FiniteFloat]


def write_agent_file(agent: AgentFile) -> bytes:
    model = agent.model
    header = _Header(
        format="crownhead-agent",
        format_version=FORMAT_VERSION,
        name=agent.name,
        description=agent.description,
        feature_set=model.feature_set.name,
        feature_version=model.feature_set.version,
        games_learned=agent.games_learned,
        design=agent.design,
        weights=model.named_weights,
    )
    members = {"agent.json": header.model_dump_json(indent=2).encode()}
    if model.feature_set.has_unnamed:
        entries = np.frombuffer(pack_tables(model, None), ENTRY)
        members["gaps.u32"] = np.diff(entries["index"], prepend=0).astype("<u4").tobytes()
        members["weights.f64"] = pack(entries["weight"])
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            # A bare ZipInfo has a fixed date, so equal agents give equal files.
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def read_agent_file(content: bytes) -> AgentFile:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            header = _read_header(_member(archive, "agent.json", MAX_HEADER_BYTES))
            model = _named_part(header)
            if model.feature_set.has_unnamed:
                _read_tables(archive, model)
    except ZIP_FAULTS as error:
        cause = "it is damaged, or is not a Crownhead agent file"
        raise InvalidError(f"{REFUSAL}: {cause}.", "bad_agent_file") from error
    except InvalidError as error:
        raise InvalidError(f"{REFUSAL}: {error}", "bad_agent_file") from error
    return AgentFile(header.name, header.description, model, header.design, header.games_learned)


def _member(archive: zipfile.ZipFile, name: str, most_bytes: int) -> bytes:
    with archive.open(name) as member:
        content = member.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise _refusal(f"its {name} is larger than any agent's")
    return content


def _read_header(content: bytes) -> _Header:
    text = content.decode("utf-8-sig")
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        raise _refusal(f"its agent.json is not valid JSON at line {error.lineno}") from error
    if _Kind.model_validate_json(text).format_version > FORMAT_VERSION:
        raise _refusal("it was written by a newer Crownhead")
    try:
        return _Header.model_validate_json(text)
    except ValidationError as error:
        fault = error.errors()[0]
        field = quoted(".".join(map(str, fault["loc"])))
        if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
            raise _refusal(f"it has an unknown field, {field}") from error
        raise _refusal(f"its {field} is missing or wrong") from error


def _named_part(header: _Header) -> Model:
    feature_set = FEATURE_SETS.get(header.feature_set)
    if feature_set is None or feature_set.version != header.feature_version:
        raise _refusal("this Crownhead does not have its feature set")
    names = tuple(feature_set.places(header.weights))
    if "bias" not in names:
        raise _refusal("some of its weights are missing")
    return Model.of_zeros(shaped(feature_set, header.design), names).with_weights(header.weights)


def _read_tables(archive: zipfile.ZipFile, model: Model) -> None:
    size = len(model.weights)
    indexes = np.frombuffer(_member(archive, "gaps.u32", 4 * size), "<u4").cumsum(dtype=np.int64)
    weights = unpack(_member(archive, "weights.f64", 8 * size))
    if len(indexes) != len(weights) or np.any((indexes < model.named_size) | (indexes >= size)):
        raise _refusal("its tables do not fit its feature set")
    if not np.all(np.abs(weights) < WEIGHT_LIMIT):
        raise _refusal("some of its weights are not numbers under 1,000,000 in size")
    model.weights[indexes] = weights


def _refusal(cause: str) -> InvalidError:
    return InvalidError(f"{cause}.")
