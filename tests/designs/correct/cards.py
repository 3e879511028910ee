"""Playing cards, whose suits are words but no modes, and a hand that sorts them."""

from dataclasses import dataclass, field


@dataclass(frozen=True, order=True)
class Card:
    """A `rank` from 1, the ace, to 13, the king, in some `suit`."""

    rank: int
    suit: str

    def __post_init__(self):
        if not 1 <= self.rank <= 13:
            raise ValueError("a rank is from 1 to 13")

    def colour(self) -> str:
        """Return the colour of its ink.

        >>> Card(1, "hearts").colour(), Card(13, "clubs").colour()
        ('red', 'black')
        >>> Card(14, "clubs")
        Traceback (most recent call last):
        ValueError: a rank is from 1 to 13
        """
        if self.suit == "hearts" or self.suit == "diamonds":
            return "red"
        return "black"


@dataclass
class Hand:
    """The cards that a player holds, lowest first.

    >>> hand = Hand()
    >>> hand.take(Card(12, "clubs"))
    >>> hand.take(Card(3, "hearts"))
    >>> hand.points(), hand.cards[0].rank
    (13, 3)
    """

    cards: list[Card] = field(default_factory=list)

    def take(self, card: Card) -> None:
        """Put a card in its place."""
        self.cards.append(card)
        self.cards.sort()

    def points(self) -> int:
        """Add up the ranks. A picture counts as 10."""
        return sum(min(card.rank, 10) for card in self.cards)
