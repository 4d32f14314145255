"""What there is to choose from."""

from fastapi import APIRouter

from app.evaluation.catalog import FEATURE_SETS
from app.schemas.agents import Feature, FeatureSet
from app.schemas.common import Page
from app.schemas.games import Level
from app.schemas.jobs import Rung
from app.search.levels import DEFAULT_LEVEL, LEVELS
from app.services.ladder import LADDER

router = APIRouter(tags=["catalog"])


@router.get("/feature-sets")
async def list_feature_sets() -> Page[FeatureSet]:
    sets = [
        FeatureSet(
            name=name,
            description=feature_set.description,
            features=[
                Feature(name=f.name, meaning=f.meaning) for f in feature_set.default_features
            ],
        )
        for name, feature_set in FEATURE_SETS.items()
    ]
    return Page(items=sets)


@router.get("/levels")
async def list_levels() -> Page[Level]:
    levels = [
        Level(level=level, name=name, description=description, default=level == DEFAULT_LEVEL)
        for level, (name, description, _) in LEVELS.items()
    ]
    return Page(items=levels)


@router.get("/ladder")
async def list_rungs() -> Page[Rung]:
    """The fixed opponents that ratings are measured against."""
    return Page(items=[Rung.model_validate(rung._asdict()) for rung in LADDER])
