import pytest

from tests.browser.chromium import PHONE, Browser, lacking, launch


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
