"""Where boxes go: each above those that it points down at, and beside the next in its chain."""

from collections import defaultdict
from collections.abc import Iterable
from statistics import mean

from fishy.design._diagram.cards import STEP, Card
from fishy.design._diagram.nodes import distances

_GAP, CHAIN_GAP = 2 * STEP, 4 * STEP
_LEAST_DROP, _MOST_DROP = 4 * STEP, 16 * STEP  # from one level to the next

Descent = tuple[Card, Card, float]
"""A card, one that belongs below it, and how far to the right it would best be."""
_Plan = dict[Card, tuple[float, int]]
"""The x of the middle of each card, and its level."""
_Chain = tuple[Card, ...]


def arrange(
    cards: list[Card],
    descents: list[Descent],
    sequels: list[tuple[Card, Card]],
    gap: int = _GAP,
    least_drop: int = _LEAST_DROP,
    line_length: int = 100,
) -> None:
    """Move each card to its place. A wish that cannot be met, as in a cycle, is passed over."""
    chain_of = _chains(cards, sequels)
    parents = _parents(chain_of, descents)

    def family(card: Card) -> _Plan:
        mine = [one for one in parents.values() if one[0] is card]
        if not mine:
            return {card: (0, 0)}
        plan = _side_by_side((line(chain_of[child]) for _, child, _ in mine), gap)
        middle = mine[(len(mine) - 1) // 2 : len(mine) // 2 + 1]
        x = mean(plan[child][0] - offset for _, child, offset in middle)
        return {card: (0, 0)} | _moved(plan, -STEP * round(x / STEP), 1)

    def line(chain: _Chain) -> _Plan:
        plan: _Plan = {}
        for start in range(0, len(chain), line_length):
            part = _side_by_side(map(family, chain[start : start + line_length]), CHAIN_GAP)
            indent = (chain[start].width - chain[0].width) / 2
            plan |= _moved(part, indent, max((level + 1 for _, level in plan.values()), default=0))
        return plan

    roots = [chain for chain in dict.fromkeys(chain_of.values()) if chain not in parents]
    plan = _side_by_side(map(line, roots), 2 * gap)
    top = 0
    for level in range(1 + max(level for _, level in plan.values())):
        row = {card: x for card, (x, at) in plan.items() if at == level}
        for card, x in row.items():
            sag = max(one.anchor for one in chain_of[card]) - card.anchor
            card.left, card.top = x - card.width / 2, top + sag
        # There is more room below a level whose arrows spread widely.
        spreads = (abs(plan[b][0] - row[a]) for a, b, _ in parents.values() if a in row)
        drop = STEP * round(max(spreads, default=0) / 5 / STEP)
        top = int(max(card.box[3] for card in row)) + min(max(drop, least_drop), _MOST_DROP)


def _chains(cards: list[Card], sequels: list[tuple[Card, Card]]) -> dict[Card, _Chain]:
    """Return the chain that each card is in. A ring is cut open just before its first card."""
    chain_of: dict[Card, _Chain] = {card: (card,) for card in cards}
    for a, b in sorted(sequels, key=lambda pair: -cards.index(pair[1])):
        if chain_of[a][-1] is a and chain_of[b][0] is b and chain_of[a] != chain_of[b]:
            joined = chain_of[a] + chain_of[b]
            chain_of |= dict.fromkeys(joined, joined)
    return chain_of


def _parents(chain_of: dict[Card, _Chain], descents: list[Descent]) -> dict[_Chain, Descent]:
    """Choose what each chain hangs from: the middle one of the lowest cards that point at it."""
    below: dict[_Chain, list[_Chain]] = defaultdict(list)
    above: dict[_Chain, list[Descent]] = defaultdict(list)
    for descent in descents:
        upper, lower = chain_of[descent[0]], chain_of[descent[1]]
        if upper not in distances(lower, below.__getitem__):
            below[upper].append(lower)
            above[lower].append(descent)
    levels: dict[_Chain, int] = defaultdict(int)
    chosen = set()
    for chain in sorted(above, key=lambda one: -len(distances(one, below.__getitem__))):
        levels[chain] = 1 + max(levels[chain_of[one[0]]] for one in above[chain])
        lowest = [one for one in above[chain] if levels[chain_of[one[0]]] == levels[chain] - 1]
        chosen.add(lowest[(len(lowest) - 1) // 2])
    return {chain_of[one[1]]: one for one in descents if one in chosen}


def _side_by_side(plans: Iterable[_Plan], gap: int) -> _Plan:
    """Push each plan up against those before it, as closely as their levels allow."""
    whole: _Plan = {}
    for plan in plans:
        ends: dict[int, float] = {}
        for card, (x, level) in whole.items():
            ends[level] = max(x + card.width / 2 + gap, ends.get(level, x))
        needs = (ends[at] - x + card.width / 2 for card, (x, at) in plan.items() if at in ends)
        whole |= _moved(plan, max(needs, default=0), 0)
    return whole


def _moved(plan: _Plan, across: float, down: int) -> _Plan:
    return {card: (x + across, level + down) for card, (x, level) in plan.items()}
