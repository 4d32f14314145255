"""The lab."""

from fastapi import APIRouter

router = APIRouter()
