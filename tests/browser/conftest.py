import pytest

from tests.browser.chromium import PHONE, Browser, lacking, launch
from tests.browser.studio import LAPTOP, Studio, build


@pytest.fixture(scope="session")
def chromium():
    if needs := lacking():
        pytest.skip(f"needs {needs}")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield launch(playwright)


def visit(browser):
    yield browser
    browser.close()
    assert [error for tab in browser.tabs for error in tab.errors] == []


@pytest.fixture
def browser(chromium, tmp_path):
    yield from visit(Browser(chromium, tmp_path))


@pytest.fixture
def phone(chromium, tmp_path):
    yield from visit(Browser(chromium, tmp_path, **PHONE))


@pytest.fixture(scope="session")
def laptop(chromium, tmp_path_factory):
    """One browser for the studio's tests, so that Python starts cold only once."""
    build("studio", (folder := tmp_path_factory.mktemp("studio")) / "studio.html")
    browser = Browser(chromium, folder, **LAPTOP)
    yield browser
    browser.close()


@pytest.fixture
def visitor(laptop):
    laptop.prelude = ""
    yield laptop
    tabs, laptop.tabs = laptop.tabs, []
    for tab in tabs:
        tab.page.close()
    page = laptop.context.new_page()
    page.goto(f"http://127.0.0.1:{laptop.host.server_port}/")
    page.evaluate(
        "new Promise((done) => indexedDB.deleteDatabase('fishy-studio').onsuccess = done)"
    )
    page.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def studio(visitor):
    return Studio(visitor, "studio.html")
