"""The browser's front end. This code runs in the page, on Pyodide; `export` builds the page."""

from fishy._web.guest import Guest
from fishy._web.host import Host
from fishy._web.page import Page
from fishy._web.plan import Plan
from fishy._web.startup import PageTimeout, measure_without_pillow, prepare_python
from fishy._web.storage import Storage
from fishy._web.written_files import WrittenFiles

__all__ = [
    "Guest",
    "Host",
    "Page",
    "PageTimeout",
    "Plan",
    "Storage",
    "WrittenFiles",
    "measure_without_pillow",
    "prepare_python",
]
