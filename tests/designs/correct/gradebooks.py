"""An attrs class that changes, with its tests in the same file."""

from attrs import Factory, define


@define
class Gradebook:
    """Each student's marks, out of 100."""

    marks: dict[str, list[int]] = Factory(dict)

    def record(self, name: str, mark: int) -> None:
        """Give a student one more mark."""
        self.marks.setdefault(name, []).append(mark)

    def mean(self, name: str) -> float:
        """Return a student's mean, which is 0 until they have a mark."""
        marks = self.marks.get(name)
        return sum(marks) / len(marks) if marks else 0

    def passing(self) -> list[str]:
        """List those whose mean is at least 50, in the order of their names."""
        return sorted(name for name in self.marks if self.mean(name) >= 50)


def test_gradebook():
    book = Gradebook()
    for name, mark in [("Cy", 90), ("Al", 40), ("Al", 60), ("Bo", 49)]:
        book.record(name, mark)
    assert (book.mean("Al"), book.mean("Di")) == (50, 0)
    assert book.passing() == ["Al", "Cy"]
