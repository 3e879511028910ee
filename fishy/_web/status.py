"""What the page shows round the game. It is real text, which a screen reader can read."""

import json
from collections.abc import Mapping, Sequence

from attrs import asdict

from fishy._engine import Crash, LiveRun, Panels, Run, Size
from fishy._web.guest import Guest
from fishy._web.host import Host
from fishy._web.touch_keys import Pad, needs_keyboard
from fishy.universe import Control

_AWAY = {"words": "Paused while you were away.", "offer": "Play on", "presses": "pause"}


class Status:
    """Tells the page of each change. `keys` are for the pad, in a world that lists no controls."""

    def __init__(
        self, host: Host, run: Run, keys: Sequence[str], guest: Guest | None, paper: Size
    ) -> None:
        self._host, self._run, self._guest, self._paper = host, run, guest, paper
        self._pad, self._unlisted = Pad(), (Control(tuple(keys), ""),)
        self._panels = Panels(False, (), [])
        self._told: object = None

    def note_panels(self, panels: Panels) -> None:
        """Note what the debugger has open."""
        self._panels = panels

    def tell(self) -> None:
        """Bring the page up to date."""
        run, panels = self._run, self._panels
        facts = {
            "title": " · ".join(filter(None, (run.remark, run.view.title))),
            "isPaused": run.is_paused,
            "notice": self._notice(),
            "guest": self._guest and self._guest.bar(run),
            "bar": _bar(run) if panels.has_bar else None,
        }
        if (state := (facts, run.view.controls, panels)) == self._told:
            return
        self._told, controls = state, run.view.controls or self._unlisted
        rest = {
            "help": [
                (heading, [(one.label, str(one.does)) for one in listed])
                for heading, listed in panels.help
            ],
            "rows": list(map(asdict, panels.rows)),
            "pad": [list(map(asdict, side)) for side in self._pad.sides(controls)],
            "tallness": self._paper[1] / max(self._paper[0], 1),
            "isTyping": any(map(needs_keyboard, controls)),
            "usesTab": any("\t" in control.keys for control in controls),
            "canStartAfresh": isinstance(run, LiveRun) and not self._guest,
        }
        self._host.tell(json.dumps(facts | rest))

    def _notice(self) -> Mapping[str, object] | None:
        """Return its `words`, and perhaps an `offer` to do what one of the buttons does."""
        run = self._run
        if run.crash:
            return _crash_notice(run.crash)
        if self._guest:  # a shared game goes on, and the guest's bar has its news
            return None
        if run.is_away:
            return _AWAY
        return {"words": run.notice} if run.notice else None


def _bar(run: Run) -> dict[str, object]:
    tick, last = run.now.tick, run.last_tick
    words = (
        f"Tick {tick}"
        + f" of {last}" * (tick < last)
        + f" · speed {run.speed:g}" * (run.speed != 1)
    )
    return {"min": run.first_tick, "max": last, "value": tick, "words": words}


def _crash_notice(crash: Crash) -> dict[str, object]:
    place, code = crash.source
    return {
        "words": ": ".join(filter(None, (place, crash.message))),
        "more": "\n".join(filter(None, (code, crash.occasion))),
        "offer": "Download the replay",
        "presses": "download",
        "id": id(crash),  # so that it shows again, if it was closed and then happens again
    }
