"""A job's settings always hold a seed, so that it can be resumed and repeated."""

from typing import Any

from pydantic import BaseModel

from app.compiled.chance import fresh_seed


def seeded_settings(request: BaseModel) -> dict[str, Any]:
    return {"seed": fresh_seed()} | request.model_dump(exclude_none=True, by_alias=True)
