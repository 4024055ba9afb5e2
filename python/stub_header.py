"""Turns the type stub into C++ macros, so that keywords, defaults and docstrings are written once.

Usage: stub_header.py STUB.pyi OUT.hpp

STUB_Grid_inflate expands to nanobind's annotations for Grid.inflate, STUB_Grid_init to those for
Grid.__init__, and STUB_Grid to the docstring of the class.
"""

import ast
import json
import sys
from collections.abc import Iterator
from pathlib import Path


def literal(value: object) -> str:
    return "nb::none()" if value is None else json.dumps(value, ensure_ascii=False)


def parameter(argument: ast.arg, default: ast.expr | None) -> str:
    # None is let through, so that the conversion can say what it expected in its place.
    text = f'nb::arg("{argument.arg}").none()'
    return text if default is None else f"{text} = {literal(ast.literal_eval(default))}"


def annotations(function: ast.FunctionDef) -> Iterator[str]:
    if any(ast.unparse(decorator) == "property" for decorator in function.decorator_list):
        return
    given = function.args
    positional = [argument for argument in given.posonlyargs + given.args if argument.arg != "self"]
    no_defaults: list[ast.expr | None] = [None] * (len(positional) - len(given.defaults))
    yield from map(parameter, positional, [*no_defaults, *given.defaults])
    if given.kwonlyargs:
        yield "nb::kw_only()"
        yield from map(parameter, given.kwonlyargs, given.kw_defaults)
    returns = ast.unparse(function.returns) if function.returns else "None"
    yield f"nb::sig({literal(f'def {function.name}({ast.unparse(given)}) -> {returns}')})"


def macros(scope: ast.Module | ast.ClassDef, prefix: str) -> Iterator[str]:
    for node in scope.body:
        if not isinstance(node, ast.ClassDef | ast.FunctionDef):
            continue
        name = f"{prefix}_{node.name.strip('_')}"
        parts = list(annotations(node)) if isinstance(node, ast.FunctionDef) else []
        yield f"#define {name} {', '.join([*parts, literal(ast.get_docstring(node) or '')])}\n"
        if isinstance(node, ast.ClassDef):
            yield from macros(node, name)


if __name__ == "__main__":
    stub, header = map(Path, sys.argv[1:])
    lines = macros(ast.parse(stub.read_text(encoding="utf-8")), "STUB")
    header.write_text("#pragma once\n" + "".join(lines), encoding="utf-8")
