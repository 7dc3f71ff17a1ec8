"""Values on their way from Python to JavaScript."""

from typing import Any

from js import Object
from pyodide.ffi import to_js


def js_object(**fields: object) -> Any:
    return to_js(fields, dict_converter=Object.fromEntries)
