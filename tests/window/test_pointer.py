"""Every press of a mouse button gets one release, whatever the system leaves out."""

import pytest

from fishy.window._input.pointer import Pointer

LEFT, RIGHT = 1, 4


@pytest.mark.parametrize(
    ("then", "heard"),
    [
        (lambda pointer: pointer.on_deactivate(), "up up move"),
        (lambda pointer: pointer.on_mouse_motion(9, 9, 1, 1), "up up move move"),
        (lambda pointer: pointer.on_mouse_press(9, 9, LEFT, 0), "up down drag up up"),
    ],
)
def test_a_release_that_never_comes_is_made_up_once(then, heard):
    events = []
    pointer = Pointer(lambda x, y, event, *_: events.append(event.removeprefix("button-")))
    for button in (LEFT, RIGHT):
        pointer.on_mouse_press(5, 5, button, 0)
    then(pointer)
    pointer.on_mouse_drag(8, 8, 1, 1, LEFT, 0)
    for button in (LEFT, RIGHT):
        pointer.on_mouse_release(8, 8, button, 0)
    assert " ".join(events) == f"down down {heard}"
