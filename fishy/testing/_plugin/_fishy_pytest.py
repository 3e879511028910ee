"""Makes pytest say where two pictures differ. Installing Fishy switches it on.

pytest loads this in every run, whatever the project. So it is installed outside the `fishy`
package, which a student's own fishy.py would hide, and imports nothing until pictures differ.
"""

import sys


def pytest_assertrepr_compare(op: str, left: object, right: object) -> list[str] | None:
    """Explain a failed `assert one == other` between pictures."""
    picture = getattr(sys.modules.get("fishy.image"), "Image", ())
    if op != "==" or not (isinstance(left, picture) and isinstance(right, picture)):
        return None
    from fishy.testing._comparing import explain_difference

    return explain_difference(left, right)
