"""Hypothesis, seeded. A plain install lacks it, and then the tests that import this skip."""

import pytest

hypothesis = pytest.importorskip(
    "hypothesis", reason='needs hypothesis: pip install -e ".[testing]"'
)
given, settings, st = hypothesis.given, hypothesis.settings, hypothesis.strategies

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")
