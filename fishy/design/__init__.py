"""The design recipe's tools, for any class of yours."""

from fishy.design._diagram import diagram
from fishy.design._trace.call import Call, trace

__all__ = ["Call", "diagram", "trace"]
