"""How lines are nested, whatever the width of their indentation."""

from collections.abc import Sequence

from evigraph_converters.text.document import flatten


def indentation_of(line: str) -> int:
    return len(line.expandtabs()) - len(line.expandtabs().lstrip())


def levels(indentations: Sequence[int]) -> list[int]:
    widths = sorted(set(indentations))
    return [widths.index(one) for one in indentations]


def outlined(text: str) -> str:
    """The text on one line, with a sign for each step in or out."""
    lines = [line for line in text.split("\n") if line.strip()]
    words, last = [], 0
    for line, level in zip(lines, levels([indentation_of(one) for one in lines]), strict=True):
        words += ["⇥" * (level - last), "⇤" * (last - level), line]
        last = level
    return flatten(" ".join(words))
