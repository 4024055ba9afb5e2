"""Lets compiled functions and methods pickle by name, as ordinary ones do, so a process pool can run them."""

import copyreg
from typing import Any

from ._core import Moves, distances


def reduce_function(function: Any) -> str:  # noqa: ANN401
    return str(function.__qualname__)


def reduce_method(method: Any) -> tuple[Any, tuple[Any, ...]]:  # noqa: ANN401
    return getattr, (method.__self__, method.__name__)


copyreg.pickle(type(distances), reduce_function)
copyreg.pickle(type(Moves("four").with_corners), reduce_method)
