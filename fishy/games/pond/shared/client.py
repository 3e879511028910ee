"""A player's worlds: `Joining`, then `Swimming`, and at last `Ashore`."""

from __future__ import annotations

from typing import Self

from attrs import evolve, frozen

from fishy.image import Image
from fishy.universe import Control, Package, Tone, World, added

from .. import sounds
from ..finger import touched
from ..player import ARROWS
from ..rules import TICKS_PER_SECOND
from . import art, staging
from .helm import Helm
from .messages import Full, News, Roster
from .rules import MOST_PLAYERS
from .view import View


@frozen
class Guest(World):
    """A player who is connected, with a `helm`, and the last `roster` that came."""

    helm: Helm = Helm()
    roster: Roster = Roster((), "")
    follows_finger: bool = added(True)  # as the rules have it

    name = "Fishy! together"
    tick_rate = 1 / TICKS_PER_SECOND
    controls = (Control(ARROWS, "swim"),)
    message_types = (Roster, News, Full)

    def on_key(self, key: str) -> Self | Package:
        """Hold an arrow down, and say so.

        >>> Joining().on_key("up").message
        Steer(held=('up',), clock=0)
        """
        return self.steering(self.helm.press(key.lower()))

    def on_release(self, key: str) -> Self | Package:
        """Let an arrow go, and say so."""
        return self.steering(self.helm.release(key.lower()))

    def steering(self, helm: Helm) -> Self | Package:
        """Return this with another helm, and tell the server if that is a change."""
        return self if helm == self.helm else Package(evolve(self, helm=helm), helm.steer)

    def on_receive(self, message: Roster | News | Full) -> World:
        match message:
            case Roster():
                return evolve(self, roster=message)
            case News():
                view = self.last_view().told(message, self.roster, self.helm)
                return Swimming(
                    self.helm, self.roster, follows_finger=self.follows_finger, view=view
                )
        advice = f"It holds {MOST_PLAYERS}. Try again when someone leaves."
        return Ashore("The pond is full", advice)

    def on_disconnect(self) -> World:
        view, advice = self.last_view(), "Join again to dive back in."
        return Ashore("You have left the pond", advice, staging.table(view.swimmers), view.you)

    def last_view(self) -> View:
        """Return what the player believed at the last tick."""
        return View(self.roster.yours)


@frozen
class Joining(Guest):
    """A player who has had no news yet."""

    def on_tick(self) -> Joining:
        return evolve(self, helm=self.helm.tick())

    def to_draw(self) -> Image:
        return art.notice("Diving in…", "Waiting for news of the pond.")


@frozen(kw_only=True)
class Swimming(Guest):
    """A player in the pond, with a `view` of it."""

    view: View

    def on_mouse(self, x: int, y: int, event: str) -> Swimming:
        """Note where a finger is, for the next tick to steer by."""
        finger = touched(x, y, event)
        if finger == self.helm.finger or not self.follows_finger:
            return self
        return evolve(self, helm=evolve(self.helm, finger=finger))

    def on_tick(self) -> Swimming | Package:
        """Move everything on, and tell the server of any turn to the finger.

        Once a second say the time anyway, since no two clocks keep step.
        """
        view = self.view.tick(self.helm)
        helm = self.helm.tick().aimed(view.mine.swimmer)
        later = evolve(self, helm=helm, view=view)
        is_due = helm.arrows != self.helm.arrows or self.helm.clock % TICKS_PER_SECOND == 0
        return Package(later, helm.steer) if is_due else later

    def last_view(self) -> View:
        return self.view

    def to_play(self) -> tuple[Tone, ...]:
        """Play for the end of the round, or else for your being eaten, or your newest meal."""
        view, gone = self.view, self.view.mine.swimmer.gone
        if view.podium:
            return sounds.note(sounds.FANFARE, -view.left, ticks_per_note=8)
        if gone:
            return sounds.note(sounds.DIRGE, gone, ticks_per_note=8)
        return view.meals[-1].tones() if view.meals else ()

    def to_draw(self) -> Image:
        return staging.for_player(self.view, self.helm.clock)


@frozen
class Ashore(World):
    """A player who is not in the pond, with a `headline` that says so, and some `advice`.

    The last `table` of scores stays on show, with `you` in it.
    """

    headline: str
    advice: str
    table: art.Table = ()
    you: str = ""

    name = Guest.name

    def to_draw(self) -> Image:
        advice = "These were the last scores." if self.table else self.advice
        return art.notice(self.headline, advice, self.table, self.you)
