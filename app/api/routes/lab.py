"""The lab's routes, gathered."""

from fastapi import APIRouter

from app.api.routes import charts, experiments, tournaments

router = APIRouter()
for module in (charts, experiments, tournaments):
    router.include_router(module.router)
