"""Which references a fix must leave alone, since to rewrite them could corrupt or falsify them."""

import re

from evigraph_converters.code_report.spellings import DASH, Mention
from evigraph_converters.markdown.blocks import Block
from evigraph_converters.markdown.slugs import heading_slug
from evigraph_converters.text.document import Extent

FURTHER_NUMBER = re.compile(
    r"(?:[C:][0-9]+)?[`*_]*(?:[ ]?\([^()\n]{1,40}\))?"
    rf"(?:\s?(?:{DASH}|->|[,;/&+\u2026\u2192]|\.\.\.)"
    r"|,?\s(?:to|through|thru|until|till|and|or|plus|bis|und)\b)+"
    r"[ ]?(?:\n[ >]*)?(?:lines?\s)?[`*_]*[:#~]?L?(?P<number>[0-9]+)(?![\w/]|\.\w)"
)
REMARK = re.compile(r"[`*_]+ [-\u2013\u2014] [0-9]+[ -][A-Za-z]")
"""After a closed reference, a dash leads to a remark, as in "- 4 handlers"."""
QUOTED = re.compile(
    r"(?<![\w=])\"(?=\S)[^\"]*\"|\u201c[^\u201c\u201d]*\u201d|\u201e[^\u201c\u201d]*[\u201c\u201d]"
    r"|\u00ab[^\u00ab\u00bb]*\u00bb|\u300c[^\u300c\u300d]*\u300d"
    r"|(?<!\w)['\u2018](?=\S)(?:[^'\u2018\u2019]|(?<=\w)['\u2019](?=\w))*+['\u2019](?!\w)"
)
SPEECH = re.compile(
    r"(?i)\b(?:wrote|writes|said|says|replied|commented|asked|reported|printed|quoted?|put it)\b"
    r"[^.:\n]{0,40}:"
)


def is_partly_read(text: str, mention: Mention, neighbours: list[Mention], end: int) -> bool:
    """True if a number follows that may be one of its lines, and that no reference holds."""
    lines = mention.marks.get("line_ranges")
    if not lines or mention.slots.get("is_link") or REMARK.match(text, lines[1], end):
        return False
    further = FURTHER_NUMBER.match(text, lines[1], end)
    return further is not None and not any(
        one.extent[0] <= further.start("number") < one.extent[1] for one in neighbours
    )


def quoted_parts(block: Block) -> list[Extent]:
    return [block.locate(*one.span()) for one in QUOTED.finditer(block.masked)]


def is_in_quoted_words(text: str, mention: Mention, quoted: list[Extent]) -> bool:
    """Quotation marks that hold only the reference stand in for backticks."""
    first, last = mention.extent
    return any(
        start < first < end and re.search(r"\w", text[start:first] + text[last:end])
        for start, end in quoted
    )


def is_link_target(text: str, block: Block) -> bool:
    """The fragment of a heading is made of its words, numbers and all."""
    return block.kind == "heading" and f"#{heading_slug(block.words())}" in text
