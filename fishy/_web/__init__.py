"""The browser's front end. This code runs in the page, on Pyodide; `export` builds the page."""

from fishy._web.guest import Guest
from fishy._web.host import Host
from fishy._web.measurements import learn_picture
from fishy._web.page import Page
from fishy._web.plan import HOME, LIBRARY, Plan, fingerprint
from fishy._web.startup import PageTimeout, measure_without_pillow, prepare_python
from fishy._web.storage import Storage
from fishy._web.written_files import WrittenFiles

__all__ = [
    "HOME",
    "LIBRARY",
    "Guest",
    "Host",
    "Page",
    "PageTimeout",
    "Plan",
    "Storage",
    "WrittenFiles",
    "fingerprint",
    "learn_picture",
    "measure_without_pillow",
    "prepare_python",
]
