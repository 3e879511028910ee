"""Makes pytest say where two pictures differ, and know an assignment's marks.

Once Fishy is installed, pytest loads this in every run, whatever the project. So it lies outside
the `fishy` package, which a student's own fishy.py would hide, and imports nothing until needed.
"""

import sys
from typing import Any


def pytest_configure(config: Any) -> None:
    """Declare the marks."""
    config.addinivalue_line("markers", "points(n): what this test is worth in an assignment")
    config.addinivalue_line("markers", "hidden: students never see this test, nor how it failed")


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    """Explain a failed `assert one == other` between pictures."""
    picture = getattr(sys.modules.get("fishy.image"), "Image", ())
    if op != "==" or not (isinstance(left, picture) and isinstance(right, picture)):
        return None
    from fishy.testing._comparing import explain_difference

    return explain_difference(left, right)
