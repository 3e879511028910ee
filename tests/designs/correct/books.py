"""Classes that hold classes, and ask them."""

from attrs import evolve, frozen


@frozen
class Author:
    """A writer, and the year that they were `born`."""

    name: str
    born: int

    def age_in(self, year: int) -> int:
        """Return how old they turn in a year.

        >>> AUSTEN.age_in(1800)
        25
        """
        return year - self.born


@frozen
class Book:
    """A book that came out in some `year`, and its price in cents."""

    title: str
    author: Author
    year: int
    price: int

    def label(self) -> str:
        """Return what its spine says.

        >>> EMMA.label()
        'Emma (1815)'
        """
        return f"{self.title} ({self.year})"

    def is_early_work(self) -> bool:
        """Was its author under 40?

        >>> EMMA.is_early_work(), evolve(EMMA, year=1814).is_early_work()
        (False, True)
        """
        return self.author.age_in(self.year) < 40

    def same_author(self, other: "Book") -> bool:
        """Did one person write both?

        >>> EMMA.same_author(EMMA), EMMA.same_author(evolve(EMMA, author=Author("Eliot", 1819)))
        (True, False)
        """
        return self.author == other.author

    def on_sale(self, percent: int) -> "Book":
        """Return this book with so much off its price.

        >>> EMMA.on_sale(25).price
        600
        """
        return evolve(self, price=self.price - self.price * percent // 100)


AUSTEN = Author("Austen", 1775)
EMMA = Book("Emma", AUSTEN, 1815, 800)
