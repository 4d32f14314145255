"""Answers that a browser saves as a file."""

from typing import Any

from fastapi import Response

CSV: dict[int | str, dict[str, Any]] = {200: {"content": {"text/csv": {}}}}
ZIP: dict[int | str, dict[str, Any]] = {200: {"content": {"application/zip": {}}}}


def download(content: str | bytes, filename: str) -> Response:
    """Text is CSV, and bytes are a zip. The name must hold no user's text but a valid agent's."""
    media_type = "text/csv" if isinstance(content, str) else "application/zip"
    headers = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Response(content, media_type=media_type, headers=headers)
