"""Code that a user wrote, as Python runs it: whose a frame is, and stopping a call that is stuck.

This file imports nothing, so that `hiding` loads even when a user's file hides another module.
"""
