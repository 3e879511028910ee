"""The browser's front end. This code runs in the page, on Pyodide; `export` builds the page."""

from fishy._web._host import Host
from fishy._web._page import Page
from fishy._web._plan import Plan
from fishy._web._setting_up import settle_in
from fishy._web._storage import Storage

__all__ = ["Host", "Page", "Plan", "Storage", "settle_in"]
