"""What the name of a file says about the record in it."""

import re
from typing import NamedTuple

SUFFIX = re.compile(r"\.(?:md|markdown|mdx)$", re.IGNORECASE)
SERIES = r"(?:[a-z]+[-_])?m?adr(?:[-_][a-z]+)?|[a-z]{0,2}dr|ad|d|dec|decision"
DAY = r"(?:19|20)[0-9]{2}[-_]?(?:0[1-9]|1[0-2])[-_]?(?:0[1-9]|[12][0-9]|3[01])"
NUMBER = r"[0-9]{1,6}(?:\.[0-9]{1,2}|[a-z])?"
NAME = re.compile(
    rf"(?:(?P<series>{SERIES})[-_ ]?)?(?:(?P<day>{DAY})(?:T?[0-9]{{4,6}})?|(?P<number>{NUMBER}))"
    r"(?:[-_. ]+(?P<slug>.*))?",
    re.IGNORECASE,
)
ABOUT_A_RECORD = re.compile(r"review|critique|debate|plan", re.IGNORECASE)
NO_RECORD = re.compile(
    r"(?:(?:m?adr|decisions?|records?|architecture|short|long|minimal|bare|full)[-_. ]*)*"
    r"(?:template|index|readme|toc|summary)(?:[-_. ](?:short|long|minimal|bare|full|m?adr))*",
    re.IGNORECASE,
)


class Name(NamedTuple):
    stem: str
    series: str = ""
    """What stands before the number, such as `ADR`."""
    number: str = ""
    day: str = ""
    slug: str = ""

    @property
    def is_ordered(self) -> bool:
        return bool(self.number or self.day)

    @property
    def is_template_or_index(self) -> bool:
        is_zero = bool(self.number) and not self.number.strip("0")
        if is_zero and re.search(r"template|^title", self.slug, re.IGNORECASE):
            return not self.slug.lower().startswith(("use", "adopt"))
        # Further on in a log, a decision may well be about an index.
        if self.is_ordered and not is_zero and "template" not in self.slug.lower():
            return False
        return bool(NO_RECORD.fullmatch(self.slug.strip("_.")))


def name_of(file_name: str) -> Name:
    stem = SUFFIX.sub("", file_name)
    found = NAME.fullmatch(stem)
    if not found or ABOUT_A_RECORD.search(found["series"] or ""):
        return Name(stem, slug=stem)
    return Name(stem, *(found[part] or "" for part in ("series", "number", "day", "slug")))


def number_key(series: str, number: str) -> str:
    """One spelling for `ADR-007`, `adr 7` and `0007`."""
    series = re.sub(r"[-_ ]", "-", series.upper())
    plain = re.sub(r"^0+(?=[0-9])", "", number.lower())
    return plain if series in ("", "ADR", "MADR") else f"{series}-{plain}"
