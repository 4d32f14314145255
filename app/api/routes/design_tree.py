"""The design tree, and views that belong to its branches."""

from typing import Annotated

from fastapi import APIRouter, Query

from app.api.dependencies import Services
from app.schemas.common import Version
from app.schemas.design_tree import DesignTree, PartialPath
from app.schemas.insight import (
    CostSurface,
    FitQuery,
    Network,
    Products,
    Representativeness,
    Rules,
    SurfaceQuery,
    TableUse,
)
from app.services.views.design_tree import describe_tree

router = APIRouter(tags=["design tree"])


@router.get("/design-tree")
def get_design_tree(made: Annotated[PartialPath, Query()]) -> DesignTree:
    """Every choice and branch, and which branches the choices made so far rule out."""
    return describe_tree(made)


@router.get("/agents/{name}/rules")
def get_rules(services: Services, name: str, version: Version | None = None) -> Rules:
    """For the representation `rules`."""
    return services.insides.rules(name, version)


@router.get("/agents/{name}/products")
def get_products(services: Services, name: str, version: Version | None = None) -> Products:
    """For the representation `polynomial`."""
    return services.insides.products(name, version)


@router.get("/agents/{name}/network")
def get_network(services: Services, name: str, version: Version | None = None) -> Network:
    """For the representation `network`."""
    return services.insides.network(name, version)


@router.get("/agents/{name}/table")
def get_table_use(services: Services, name: str, version: Version | None = None) -> TableUse:
    """For the representation `table`: how rarely it meets a position twice."""
    return services.insides.table_use(name, version)


@router.get("/agents/{name}/cost-surface")
def get_cost_surface(
    services: Services, name: str, query: Annotated[SurfaceQuery, Query()]
) -> CostSurface:
    """The squared error on the held-out games over two weights, and the paths down it."""
    return services.diagnoses.cost_surface(name, query)


@router.get("/agents/{name}/representativeness")
def get_representativeness(
    services: Services, name: str, query: Annotated[FitQuery, Query()]
) -> Representativeness:
    """Its error on its own play and on stored games, and how often it picks the move played."""
    return services.diagnoses.representativeness(name, query)
