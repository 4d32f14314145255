"""The library."""

from fastapi import APIRouter

router = APIRouter()
