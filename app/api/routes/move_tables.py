"""Tables of correct moves."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from starlette.concurrency import run_in_threadpool

from app.api.dependencies import PageQuery, Services
from app.api.downloads import CSV, download
from app.schemas.common import Page
from app.schemas.experience import ImportedMoveTable, MoveRow, MoveTable, NewMoveTable, TableName

MAX_FILE_BYTES = 20 << 20
SHEET_BODY = {"requestBody": {"required": True, "content": {"text/csv": {}}}}
router = APIRouter(prefix="/move-tables", tags=["design tree"])


@router.post("", status_code=201)
def make_move_table(services: Services, table: NewMoveTable) -> MoveTable:
    """From stored games, or labelled by an agent's search."""
    return services.move_tables.make(table)


@router.post("/import", status_code=201, max_body_size=MAX_FILE_BYTES, openapi_extra=SHEET_BODY)
async def import_move_table(
    services: Services, request: Request, query: Annotated[TableName, Query()]
) -> ImportedMoveTable:
    """The body is a CSV file, or cells copied from a spreadsheet, with a FEN and a move a row."""
    body = await request.body()
    return await run_in_threadpool(services.move_tables.import_sheet, query.name, body)


@router.get("")
def list_move_tables(services: Services, paging: PageQuery) -> Page[MoveTable]:
    return services.move_tables.page(paging)


@router.get("/{name}")
def get_move_table(services: Services, name: str) -> MoveTable:
    return services.move_tables.get(name)


@router.get("/{name}/rows")
def list_move_table_rows(services: Services, name: str, paging: PageQuery) -> Page[MoveRow]:
    return services.move_tables.rows(name, paging)


@router.get("/{name}/csv", response_class=Response, responses=CSV)
def download_move_table(services: Services, name: str) -> Response:
    return download(services.move_tables.as_csv(name), f"{name}.csv")


@router.delete("/{name}", status_code=204)
def delete_move_table(services: Services, name: str) -> None:
    services.move_tables.delete(name)
