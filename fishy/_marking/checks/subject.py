"""What is checked: a program, with the universe that goes with it, if one does."""

from typing import cast

from attrs import frozen

from fishy._program.program import Program
from fishy.image import Image, empty_scene
from fishy.testing import Party
from fishy.universe import Game, Universe, World
from fishy.universe.internal import Hub, Setup


@frozen
class Listener(World):
    """A guest for a universe that was handed in with no world."""

    def to_draw(self) -> Image:
        return empty_scene(1, 1)


@frozen
class Subject:
    """A `program`, and the game that is `served` to it, by itself or from a file beside it."""

    program: Program
    served: Game | None

    def world(self) -> World:
        """Return the first world, from the seed 1."""
        return Setup.of(self.program.require_game(), 1).first_world()

    def universe(self) -> Universe:
        """Return the first universe, from the seed 1."""
        return cast("Hub", (self.served or self.program.require_served()).start(1)).universe

    def to_play(self) -> World | Party | None:
        """Return what the contract plays: the world, or the universe with two guests, if either."""
        if not self.served:
            return self.world() if self.program.game else None
        guest = self.world() if self.program.game else Listener()
        return Party(self.universe()).join("Ada", guest).join("Ben", guest)

    def to_film(self) -> World | Party:
        """Return what a film shows: the same, but the universe itself if no world is given."""
        return (self.program.game and self.to_play()) or Hub.of(self.universe())

    def require_its_halves(self) -> None:
        """Raise if it defines a world or a universe, but does not say which is first."""
        classes = self.program.classes
        if not self.served and any(issubclass(kind, Universe) for kind in classes):
            self.program.require_served()
        worlds = [kind for kind in classes if issubclass(kind, World)]
        if any(not self.served or kind.on_receive is not World.on_receive for kind in worlds):
            self.program.require_game()
