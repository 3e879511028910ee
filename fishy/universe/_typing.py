"""Text that the player types."""


def typed(words: str, key: str) -> str:
    r"""Return the words after a key: a character is added, and Backspace takes one away.

    Any other key, such as "shift", changes nothing.

    >>> typed("Sophie ", "B"), typed("Sophie", "\b"), typed("Sophie", "shift")
    ('Sophie B', 'Sophi', 'Sophie')
    """
    if key == "\b":
        return words[:-1]
    return words + key if len(key) == 1 and key.isprintable() else words
