"""What `check` needs of the contract. It is not for users, and may change."""

from fishy.testing._contract.findings import BreachError, Finding, Place
from fishy.testing._contract.patience import Patience
from fishy.testing._contract.search import Verdict, search

__all__ = ["BreachError", "Finding", "Patience", "Place", "Verdict", "search"]
