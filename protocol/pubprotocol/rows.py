"""Rows: the parts of a view that travel as arrays."""

from typing import Annotated, Any, TypeVar

from pydantic import GetCoreSchemaHandler, GetPydanticSchema
from pydantic_core import CoreSchema, core_schema

RowT = TypeVar("RowT")


def _without_later_columns(row: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
    def known(value: object) -> object:
        return value[: len(row._fields)] if isinstance(value, list) else value

    return core_schema.no_info_before_validator_function(known, handler(row))


# A named tuple, to the end of which a later version may add.
Row = Annotated[RowT, GetPydanticSchema(_without_later_columns)]
