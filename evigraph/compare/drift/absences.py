"""The paths and patterns of which a statement says that they are not there."""

import re
from itertools import islice, product

from evigraph.common.facts import Facts
from evigraph.profiles import profile_of
from evigraph_schema import Node, as_node

PLACE = ("id", "in_file", "line", "column", "end_line", "end_column")
ALTERNATIVES = r"\{[\w./*,-]*\}"
WORD = re.compile(rf"(?<![^\s(\"'`“‘])(?:[\w./*?@+-]|{ALTERNATIVES})+")
# A word that is no path does no harm: it counts only once a file of that name appears.
MAY_BE_PATH = re.compile(r"(?=.*\w).*[./].*|[A-Z]{4,}")
MOST_ALTERNATIVES = 64


def is_absence(facts: Facts, statement: Node) -> bool:
    about = [statement, *facts.follow("annotates", {".": [statement]})]
    statuses = facts.follow("status|statuses/status", {".": [statement]})
    return "absent" in map(facts.name, statuses) or any(
        type(one) is Node and profile_of(facts.bundle).states_absence(one) for one in about
    )


def possible_paths(absence: Node) -> list[Node]:
    """Words such as `tests/*.py` and `.env`, too doubtful to be cited paths, as anchors."""
    words = (one.rstrip(".?").removeprefix("./") for one in WORD.findall(absence.get("text", "")))
    paths = {path for word in words for path in _expanded(word) if MAY_BE_PATH.fullmatch(path)}
    anchored = {one.get("source_path") for one in absence.get("anchors", ())}
    place = as_node({slot: value for slot, value in absence.items() if slot in PLACE})
    return [
        place | {"type": "SourceAnchor", "source_path": path} for path in sorted(paths - anchored)
    ]


def _expanded(word: str) -> list[str]:
    """`a.{b,c}` stands for `a.b` and `a.c`."""
    choices = (part.strip("{}").split(",") for part in re.split(f"({ALTERNATIVES})", word))
    return ["".join(one) for one in islice(product(*choices), MOST_ALTERNATIVES)]
