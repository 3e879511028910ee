"""Rules at the very limits that `between` allows."""

import attrs


def extreme(kind, random):
    """Return rules of this class with each number at its lowest or highest."""
    limits = {
        field.name: [validator.bound for validator in field.validator._validators]
        for field in attrs.fields(kind)
        if field.validator
    }
    return kind(**{name: random.choice(bounds) for name, bounds in limits.items()})
