"""Pieces that many schemas share."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from app.compiled.chance import SEED_LIMIT
from app.notation.typed_text import quoted

Item = TypeVar("Item")

AgentName = Annotated[str, Field(max_length=100, examples=["novice"])]
Fen = Annotated[str, Field(examples=["B:W21,22,K30:B1,2"])]
Seed = Annotated[int, Field(ge=0, lt=SEED_LIMIT)]
Version = Annotated[int, Field(ge=0, lt=2**53)]
Weights = dict[str, float]


class Request(BaseModel):
    """A misspelt field is refused, not ignored, and no number may be NaN or infinite."""

    model_config = ConfigDict(
        extra="forbid", allow_inf_nan=False, validate_by_name=True, use_attribute_docstrings=True
    )


class Answer(BaseModel):
    model_config = ConfigDict(
        validate_by_name=True,
        serialize_by_alias=True,
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )


class Page(Answer, Generic[Item]):
    items: list[Item]
    next: str | None = None
    """The `cursor` of the next page, or null on the last."""

    @classmethod
    def of(cls, items: list[Item], following: int | None) -> Self:
        return cls(items=items, next=None if following is None else str(following))


class Paging(Request):
    limit: int = Field(100, ge=1, le=1000)
    cursor: Version | None = None


class Problem(Answer):
    detail: str = Field(examples=["You must capture: 14x23"])
    code: str = Field(examples=["illegal_move"])


class Health(Answer):
    ready: bool
    """False while kernels compile."""


def describe_faults(faults: Sequence[Any]) -> str:
    """Pydantic's findings as sentences. They never echo a value, which may not be printable."""
    sentences = []
    for fault in faults[:3]:
        if fault["type"] == "json_invalid":
            return "The body is not valid JSON."
        if not fault["loc"]:
            return "The body must be a JSON object, sent as application/json."
        field = quoted(".".join(map(str, fault["loc"])))
        if fault["type"] == "extra_forbidden":
            sentences.append(f"There is no field {field}.")
        elif fault["type"] == "string_pattern_mismatch" and fault["loc"][-1] == "name":
            sentences.append("A name has 1-40 letters, digits, - or _.")
        else:
            sentences.append(f"{field}: {fault['msg'].replace(' after validation', '')}.")
    return " ".join(sentences)
