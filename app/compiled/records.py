"""Records: the kernels' mutable structs, declared as classes and passed as one pointer."""

from typing import Annotated, Any, ClassVar, Self, cast, get_args, get_origin

import numba
import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float64]
Rows = NDArray[Any]
"""An array of records."""
ELEMENT_TYPES = {Integers: np.int64, Shorts: np.int16, Floats: np.float64}


def _field_type(annotation: Any) -> Any:
    if get_origin(annotation) is Annotated:
        kind, detail = get_args(annotation)
        return (ELEMENT_TYPES[kind], detail) if kind in ELEMENT_TYPES else detail
    if issubclass(annotation, Record):
        return annotation.dtype
    return {int: np.int64, float: np.float64, bool: np.bool_}[annotation]


class Record:
    """Fields are `int`, `float`, `bool`, records, `Annotated[array type, shape]`, or
    `Annotated[int, numpy type]` where size matters."""

    dtype: ClassVar[np.dtype[Any]]
    numba_type: ClassVar[Any]
    array_type: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        fields = [(name, _field_type(kind)) for name, kind in cls.__annotations__.items()]
        cls.dtype = np.dtype((np.record, np.dtype(fields, align=True)))
        cls.numba_type = numba.from_dtype(cls.dtype)
        cls.array_type = cls.numba_type[::1]

    @classmethod
    def new(cls, **fields: object) -> Self:
        record = cls.zeros(1)[0]
        for name, value in fields.items():
            record[name] = value
        return cast(Self, record)

    @classmethod
    def zeros(cls, count: int) -> Rows:
        return np.zeros(count, cls.dtype)


def address_of(array: NDArray[Any]) -> int:
    """For a record's field. Whoever stores the address must keep the array alive."""
    return array.ctypes.data


def join_rows(*arrays: Rows) -> Rows:
    """A new array. It is copied as bytes, since numpy copies padded records a field at a time."""
    return np.concatenate([rows.view("u1") for rows in arrays]).view(arrays[0].dtype)
