"""A party as the contract's subject: guests who join, play and leave in any order."""

from collections.abc import Iterator, Sequence
from itertools import combinations, count
from typing import Any, NamedTuple

from attrs import evolve

from fishy.testing._contract.large_values import sketch
from fishy.testing._contract.scripts.random_player import TICK, RandomPlayer
from fishy.testing._contract.scripts.world_subject import TakeStep, with_ticks_added
from fishy.testing._party import Party
from fishy.universe import Press, World
from fishy.universe.internal import outcome

_AFRESH = "afresh"  # the step back to the party that nobody has joined
_TURNS = (2, 2, 5, 5, 12, 100)  # in steps; mostly short, so that many orders are tried
_LONGEST_REPR = 100


class _Move(NamedTuple):
    """A guest's `join` or `leave`, or one step of its `play`."""

    method: str
    name: str
    step: Any = None


class PartySubject:
    """A party's guests and one more, each with the world that it joins with."""

    def __init__(self, first: Party) -> None:
        if not first._guests:
            raise ValueError(
                "Join a world first, as in `Party(Room()).join('Ada', Talker())`. "
                "check_contract needs one to play with."
            )
        self.first = first
        self._cast = {guest.name: guest.first for guest in first._guests}
        extra = next(name for n in count(1) if (name := f"Guest {n}") not in self._cast)
        self._cast[extra] = first._guests[-1].first

    def worlds(self, state: Party) -> Sequence[World]:
        return (state._hub, *state.worlds.values())

    def steps(self, state: Party, player: RandomPlayer) -> list[Any]:
        chance, here = player.chance, state.worlds
        if state is self.first and chance.random() < 0.5:
            return [_AFRESH]
        if not here or chance.random() < 0.25:
            name = chance.choice(list(self._cast))
            return [_Move("leave" if name in here else "join", name)]
        if chance.random() < 0.15:  # for the universe and the mail, though no world may tick
            return [TICK] * chance.choice((1, 2 * state.lag + 1, 10))
        name = chance.choice(list(here))
        burst = player(here[name])[: chance.choice(_TURNS)]
        return [TICK if step == TICK else _Move("play", name, step) for step in burst]

    def tap(self, key: str) -> list[Any]:
        return [_Move("play", next(iter(self._cast)), key)]

    def after(self, state: Party, step: Any, take_step: TakeStep) -> Party:
        if step == _AFRESH:
            return Party(self.first._first, self.first.lag)
        watched = evolve(state, step=take_step)
        if step == TICK:
            return evolve(watched.tick(), step=outcome)
        if (step.method == "join") == (step.name in state.worlds):
            return state  # shortening the script has made this step pointless
        given = {"join": [self._cast[step.name]], "play": [step.step], "leave": []}[step.method]
        later: Party = getattr(watched, step.method)(step.name, *given)
        return evolve(later, step=outcome)

    def plainer(self, script: list[Any]) -> Iterator[list[Any]]:
        """Yield the script with a tap for a press, or with a guest's moves given to an earlier."""
        moves = [step for step in script if isinstance(step, _Move)]
        swaps = [{one: one._replace(step=one.step.key)} for one in moves if type(one.step) is Press]
        for earlier, later in combinations(self._cast, 2):
            swaps.append({one: one._replace(name=earlier) for one in moves if one.name == later})
        for swap in swaps:
            yield [swap.get(step, step) for step in script]

    def call(self, script: list[Any]) -> str:
        code, here, last = "party", set(self.first.worlds), None
        for step in with_ticks_added(script):
            if step == _AFRESH:
                lag = f", lag={self.first.lag}" * bool(self.first.lag)
                code, here = f"Party({_source(self.first._first, 'universe')}{lag})", set()
            elif isinstance(step, int):
                code += f".tick({step})"
            elif (step.method == "join") == (step.name in here):
                continue
            elif step.method == "play":
                is_more = isinstance(last, _Move) and last[:2] == step[:2]
                code = code[:-1] if is_more else f"{code}.play({step.name!r}"
                code += f", {step.step!r})"
            else:
                here ^= {step.name}
                world = f", {_source(self._cast[step.name], 'world')}" * (step.method == "join")
                code += f".{step.method}({step.name!r}{world})"
            last = step
        return code


def _source(value: object, name: str) -> str:
    """Return the Python that makes a small value, or else a name that stands for it."""
    return name if "..." in (text := sketch(value)) or len(text) > _LONGEST_REPR else repr(value)
