"""What a code fence holds, and what it says itself of the file that it is from."""

import re
from dataclasses import dataclass

from evigraph_converters.code_report.mentions import mentions_in_prose, mentions_in_words
from evigraph_converters.code_report.spellings import WORDED_LINES, Mention, names_file
from evigraph_converters.markdown.blocks import Block
from evigraph_converters.text.document import Extent

OPENING = re.compile(
    r"[ \t]*(?:`{3,}|~{3,})[ \t]*\{?\.?(?P<language>[A-Za-z][\w+#-]*(?![\w./]))?(?P<rest>.*)"
)
NUMBERED_TITLE = re.compile(r"(?P<lines>[0-9]{1,9}:[0-9]{1,9}):(?P<path>\S+)")
TITLE = re.compile(r"""(?::|.*?\b(?:title|file(?:name)?|path)=["']?|\s*)(?=[\w./])""")
COMMENT = r"(?://+|#+|--|/\*+|<!--|;+|%+|\{/\*|\(\*)"
LABEL = r"(?i:file(?:name|path)?|path|source|location|from|in|at)\b:?"
HEADER = re.compile(
    rf"^[ \t]*(?:(?P<comment>{COMMENT})|(?=(?i:file|path):))[ \t]*(?P<words>.*)", re.MULTILINE
)
LEAD = re.compile(rf"(?:{LABEL}[ \t]*)?`?")
LINES_AFTER = re.compile(rf"`?[ ,(:-]*(?:[Ll]ines? |(?=L[0-9]))(?P<lines>{WORDED_LINES})")
POINTS_AWAY = re.compile(
    r"(?i)\b(?:see|cf|like|mirrors?|matches|called (?:from|by)|used (?:in|by))\b"
)

NO_CODE = frozenset(
    [
        "mermaid",
        "plantuml",
        "puml",
        "dot",
        "graphviz",
        "math",
        "latex",
        "console",
        "output",
        "log",
        "terminal",
        "ascii",
        "tree",
    ]
)
SHELLS = frozenset(
    [
        "bash",
        "sh",
        "shell",
        "zsh",
        "fish",
        "shell-session",
        "powershell",
        "pwsh",
        "ps1",
        "bat",
        "cmd",
    ]
)
SHELL_FILE = re.compile(
    r"(?:\.(?:sh|bash|zsh|fish|bats|ps[dm]?1|bat|cmd|mk|ya?ml|mdx?)|(?:^|/)\.?[\w-]+)$"
)
DATA = {
    "json": "json",
    "jsonc": "json",
    "yaml": "y",
    "yml": "y",
    "toml": "toml",
    "markdown": "md",
    "md": "md",
}
"""For each language of data, how the endings of its files begin."""


@dataclass(slots=True)
class Piece:
    """A fence, or the part of one that follows a comment with a reference."""

    extent: Extent
    text: str
    text_extent: Extent
    source: Mention | None = None
    remark: str = ""
    """The comment that opens it."""


def language_of(text: str, fence: Block) -> str | None:
    opening = None if fence.is_indented else OPENING.match(text, *fence.extent)
    return opening["language"].lower() if opening and opening["language"] else None


def suits(language: str | None, path: str) -> bool:
    """False for a diagram of a file, a command that runs it, or the data that it gives."""
    ending = path.rpartition(".")[2].lower()
    if language is None or ending in ("md", "mdx") or ending == language:
        return language not in NO_CODE
    if language in SHELLS:
        return bool(SHELL_FILE.search(path))
    if language in DATA:
        return ending.startswith(DATA[language]) or ending in ("lock", "txt", "ipynb", "tmpl", "j2")
    return language not in NO_CODE


def pieces_of(text: str, fence: Block) -> list[Piece]:
    """Further comments part a fence only if its first line has one, and they give lines."""
    body = fence.text
    first = HEADER.match(body, len(body) - len(body.lstrip("\n")))
    source = _header_source(text, fence, first) if first else None
    if not (first and source):
        remark = first["words"] if first else ""
        whole = fence.locate(0, len(body))
        return [Piece(fence.extent, body, whole, _titled(text, fence), remark)]
    headers = [(first, source)]
    for header in HEADER.finditer(body, first.end()):
        further = _header_source(text, fence, header)
        if further and LEAD.fullmatch(text, _words_at(fence, header)[0], further.extent[0]):
            headers.append((header, further))
    pieces = []
    ends = [*(header.start() for header, _ in headers[1:]), len(body)]
    for (header, mention), end in zip(headers, ends, strict=True):
        start = min(header.end() + 1, end)
        extent = fence.extent if len(headers) == 1 else fence.locate(header.start(), end)
        remark = header["words"].replace(text[slice(*mention.extent)], "")
        pieces.append(Piece(extent, body[start:end], fence.locate(start, end), mention, remark))
    return pieces


def _words_at(fence: Block, header: re.Match[str]) -> Extent:
    return fence.locate(*header.span("words"))


def _header_source(text: str, fence: Block, header: re.Match[str]) -> Mention | None:
    start, end = _words_at(fence, header)
    found = list(mentions_in_prose(text, start, end))
    if len(found) != 1 or POINTS_AWAY.search(text, start, found[0].extent[0]):
        return None
    (mention,) = found
    if not mention.lines and (lines := LINES_AFTER.match(text, mention.extent[1], end)):
        mention.take_lines(lines)
    is_label = LEAD.fullmatch(text, start, mention.extent[0])
    return mention if mention.lines or (is_label and _is_placed(mention)) else None


def _is_placed(mention: Mention) -> bool:
    """A bare name above a fence is mostly that of a file which the reader is to write."""
    return "/" in mention.path.removeprefix("./") and not mention.path.startswith(("~", "/"))


def _titled(text: str, fence: Block) -> Mention | None:
    """The file that the opening line names, as in ```12:20:src/a.py or ```py title="src/a.py"."""
    opening = None if fence.is_indented else OPENING.match(text, *fence.extent)
    if not opening or not opening["rest"].strip():
        return None
    start, end = opening.span("rest")
    if (cited := NUMBERED_TITLE.search(text, start, end)) and names_file(cited["path"], "1-2"):
        mention = Mention(cited.span(), cited["path"], marks={"source_path": cited.span("path")})
        mention.take_lines(cited)
        return mention
    title = TITLE.match(text, start, end)
    named = next(mentions_in_words(text, title.end(), end), None) if title else None
    return named if named and (named.lines or _is_placed(named)) else None
