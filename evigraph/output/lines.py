"""Text whose lines and indentation matter, as those of quoted code do, made safe to show."""

from evigraph.output import inert


def inert_line(line: str) -> str:
    return "\t".join(map(inert, line.split("\t")))


def inert_lines(text: str) -> list[str]:
    return [inert_line(line) for line in text.split("\n")]
