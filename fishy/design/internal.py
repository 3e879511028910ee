"""What Fishy's other packages need of the recipe's tools. It is not for users, and may change."""

from fishy.design._parts import is_atom
from fishy.design._step.stepper import Stepper
from fishy.design._step.steps import Step, steps_of, worth_showing

__all__ = ["Step", "Stepper", "is_atom", "steps_of", "worth_showing"]
