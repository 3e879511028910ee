"""What `check` needs of the contract. It is not for users, and may change."""

from fishy.testing._classes.watch import TypeWatch
from fishy.testing._contract.findings import ContractError, Finding
from fishy.testing._contract.search import Report, search

__all__ = ["ContractError", "Finding", "Report", "TypeWatch", "search"]
