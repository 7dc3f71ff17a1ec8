"""Compiles Python sources and lists their imports. Runs in Pyodide, under `compiler.mjs`."""

import ast
import json
import marshal
import zipfile
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name

UNCHECKED_HEADER = MAGIC_NUMBER + b"\1\0\0\0" + bytes(8)
NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def compile_archive(sources: str, results: str) -> None:
    """For each source, write a line of JSON and then the content of its `.pyc` file."""
    with zipfile.ZipFile(sources) as given, zipfile.ZipFile(results, "w") as made:
        for path in given.namelist():
            made.writestr(path, _compiled(path, given.read(path)))


def _compiled(path: str, source: bytes) -> bytes:
    try:
        tree = ast.parse(source, path)
        # Pyodide builds its own objects from their docstrings. Nothing else reads any.
        keeps_all = path.startswith(("_pyodide/", "pyodide/"))
        code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if keeps_all else 2)
    except SyntaxError as error:
        return json.dumps({"error": f"{path}, line {error.lineno}: {error.msg}"}).encode()
    found = set(_imports(tree, path.rpartition("/")[0].replace("/", "."), eager=True))
    imports = {
        "eager": sorted(name for name, eager in found if eager),
        "lazy": sorted(name for name, eager in found if not eager),
    }
    return json.dumps(imports).encode() + b"\n" + UNCHECKED_HEADER + marshal.dumps(code)


def _imports(node: ast.AST, package: str, *, eager: bool) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether importing this module imports it at once."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Import():
            yield from ((alias.name, eager) for alias in node.names)
        case ast.ImportFrom():
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ((f"{module}.{alias.name}", eager) for alias in node.names)
        case ast.If() if ast.unparse(node.test) in NEVER_TRUE:
            children = list(node.orelse)
        case ast.FunctionDef() | ast.AsyncFunctionDef():
            eager = False
    for child in children:
        if not isinstance(child, ast.expr):
            yield from _imports(child, package, eager=eager)
