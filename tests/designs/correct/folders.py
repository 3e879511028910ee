"""Files and folders: a union that holds a list of itself, with examples in each case."""

from dataclasses import dataclass, field


@dataclass
class Entry:
    """A file or a folder."""

    name: str

    def size(self) -> int:
        """Count its bytes."""
        raise NotImplementedError

    def paths(self) -> list[str]:
        """List the way to each of its files."""
        raise NotImplementedError


@dataclass
class File(Entry):
    """A file that holds some `text`."""

    text: str

    def size(self):
        """
        >>> File("a", "hello").size()
        5
        """
        return len(self.text)

    def paths(self):
        """
        >>> File("a", "hello").paths()
        ['a']
        """
        return [self.name]


@dataclass
class Folder(Entry):
    """A folder of files and other folders."""

    entries: list[Entry] = field(default_factory=list)

    def size(self):
        """
        >>> Folder("home", [File("a", "hi"), Folder("old", [File("b", "bye")])]).size()
        5
        """
        total = 0
        for entry in self.entries:
            total += entry.size()
        return total

    def paths(self):
        """
        >>> Folder("home", [File("a", "hi"), Folder("old", [File("b", "bye")])]).paths()
        ['home/a', 'home/old/b']
        """
        return [self.name + "/" + path for entry in self.entries for path in entry.paths()]
