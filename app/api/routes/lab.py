"""The lab's routes, gathered."""

from fastapi import APIRouter

from app.api.routes import charts, design_tree, experiments, move_tables, tournaments

router = APIRouter()
for module in (charts, design_tree, experiments, move_tables, tournaments):
    router.include_router(module.router)
