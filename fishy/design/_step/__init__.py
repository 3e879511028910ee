"""The stepper.

The `recorder` runs an expression once, and keeps `records` of its calls. Those are rewritten as
`steps`, and the `stepper` is a world that shows each on a `slide`.
"""
