"""The numbers that tune the shared pond. Times are in ticks."""

from ..rules import TICKS_PER_SECOND, Rules

MOST_PLAYERS = 30
LONGEST_NAME = 12

ROUND = 120 * TICKS_PER_SECOND
INTERVAL = 8 * TICKS_PER_SECOND  # from the end of a round to the start of the next
AWAY = 2 * TICKS_PER_SECOND  # from being eaten to coming back
SAFE = 3 * TICKS_PER_SECOND  # after that

MARGIN = 1.2  # a player eats another only if it is more than so many times as large
FULL_GROWN = 80.0  # the size that wins a crown
PRIZE = 3000  # the points for a crown
MINNOWS = 8  # small fish beyond the population, and one more for each player

TICKS_PER_NEWS = 6
TICKS_PER_AIM = 3  # at a finger. Any fewer, and a client would send a turn in almost every tick
LONGEST_GUESS = 30  # how far a client will run ahead of the news

RULES = Rules(
    starting_size=26.0,
    growth=0.2,
    population=11,
    smallest=12.0,
    largest=110.0,
    shortest_absence=70,
    longest_absence=240,
    snack_interval=300,
)
"""Smaller fish than in the solo game, to make room, and faster growth, to suit a short round."""
