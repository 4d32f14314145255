"""What there is to choose from."""

from typing import get_args

from fastapi import APIRouter

from app.evaluation.catalog import FEATURE_SETS
from app.evaluation.feature_set import Feature as NamedFeature
from app.learning.defaults import DEFAULT_DESIGNS
from app.learning.design import RANGES, Critic
from app.learning.starts import STARTS
from app.schemas.agents import DesignOptions, Feature, FeatureSet, ShownDesign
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
            features=[_show(feature) for feature in feature_set.default_features],
            optional_features=[
                _show(feature)
                for feature in feature_set.layout.features
                if feature.name in feature_set.unused_by_default
            ],
            choosable=not feature_set.has_tables,
            has_tables=feature_set.has_tables,
            defaults=ShownDesign(**vars(DEFAULT_DESIGNS[name])),
        )
        for name, feature_set in FEATURE_SETS.items()
    ]
    return Page(items=sets)


def _show(feature: NamedFeature) -> Feature:
    return Feature(name=feature.name, meaning=feature.meaning)


@router.get("/design-options")
async def get_design_options() -> DesignOptions:
    """The values that an agent's settings can take."""
    ranges = {name.rstrip("_"): ends for name, ends in RANGES.items()}
    return DesignOptions(ranges=ranges, starts=list(STARTS), critics=list(get_args(Critic)))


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
