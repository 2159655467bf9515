"""Runs of `>` lines, each up to the attribution that closes it.

The format ends a quote at its last `>` line, where CommonMark lets it run on lazily, and takes its
text as it is written. So quotes are read here, and not by the parser.
"""

import re
from collections.abc import Iterator

from evigraph_converters.markdown.blocks import Block, plain_block
from evigraph_converters.markdown.paths import KNOWN_FILE

QUOTE_LINE = re.compile(
    r"^([ \t]*(?:(?:[-*+]|\d+[.)]|\[\^[^\]\s]+\]:)[ \t]+)*>)(.*)$", re.MULTILINE
)
HYPHENS = re.compile(r"[ \t]*(---)[ \t]*")
# Without a space after them, hyphens open a flag.
DASH = r"[\u2012-\u2015\u2212]+|&[mn]dash;|(?:\\?-){2,3}(?=[ \t`])"
DASH_INSIDE = re.compile(rf"[ \t]*({DASH}|[-~](?= +`)|[*_]*(?i:source)[*_]*:[*_]*)[ \t]*")
DASH_BELOW = re.compile(rf"\n(?:[ \t]*\n)?[ \t]*(?:{DASH})[ \t]*(\S.*)")
REFERENCE = re.compile(
    r"(?:`?SRC-[0-9]+`?[,:]? +)?[*_]{0,2}"
    r"(?:`(?P<code>[^`]+)`|(?:\[.*?\]\(|<)?\w+://[^\s>]+>?|(?P<bare>[\w./-]*\w)(?::[L0-9,–-]+)?)"
    r"[*_]{0,2}(?:,? *(?:@|at) *`?[\w:.-]+`?|,? *\([^()]*\)|, [^`]{1,60}| lines? [0-9–-]+){0,3}\.?"
)
LONGEST_ATTRIBUTION = 1000
LIST_ITEM = re.compile(r"[ \t]*[-*+] ")

Line = re.Match[str]


def quote_blocks(lines: list[Line]) -> Iterator[Block]:
    run: list[Line] = []
    for line in lines:
        if run and line.start() != run[-1].end() + 1:
            yield from _unclosed(run)
            run = []
        run.append(line)
        if hyphens := HYPHENS.match(line[2]):
            yield _closed(run, hyphens)
            run = []
    if run:
        yield from _unclosed(run)


def without_quotes(text: str, quotes: list[Block], start: int) -> str:
    """`text[start:]` with each quote's lines empty, and so an attribution below them."""
    pieces = []
    for quote in quotes:
        if quote.proper_mark and text[quote.proper_mark[0] - 1] == "\n":
            first, last = quote.proper_mark[0], quote.extent[1]
            pieces += [text[start:first], re.sub(".", " ", text[first:last])]
            start = last
    rest = "".join([*pieces, text[start:]])
    return QUOTE_LINE.sub(lambda line: line[1] + " " * len(line[2]), rest)


def _quote(run: list[Line], quoted: list[Line]) -> Block:
    extent = (run[0].end(1) - 1, run[-1].end())
    text = "\n".join(line[2] for line in quoted)
    return Block("quote", extent, level=int(run[0][1] != ">"), text=text)


def _closed(run: list[Line], mark: re.Match[str]) -> Block:
    last, quote = run[-1], _quote(run, run[:-1])
    written = last[2][mark.end() :].rstrip()
    quote.attribution = plain_block("paragraph", written, last.start(2) + mark.end())
    if mark[1] != "---":
        quote.proper_mark = (last.start(2) + mark.start(1), "--- ")
    return quote


def _unclosed(run: list[Line]) -> Iterator[Block]:
    """Lines that no hyphens close. Only here may another dash stand for them."""
    while len(run) > 1 and not run[-1][2].strip() and not DASH_BELOW.match(*_below(run)):
        run.pop()
    if closing := _other_mark(run, len(run) - 1):
        start = 0
        for index in range(len(run)):
            mark = _other_mark(run, index) if index > start else None
            if mark and mark[1] == closing[1]:
                yield _closed(run[start : index + 1], mark)
                start = index + 1
        if start < len(run):
            yield _closed(run[start:], closing)
        return
    quote = _quote(run, run)
    below = DASH_BELOW.match(*_below(run))
    if below and _is_reference(below[1]):
        quote.extent = (quote.extent[0], below.end())
        quote.attribution = plain_block("paragraph", below[1].rstrip(), below.start(1))
        indent = re.sub(r"\S", " ", run[-1][1][:-1])
        quote.proper_mark = (below.start() + 1, f"{indent}> --- ")
    yield quote


def _below(run: list[Line]) -> tuple[str, int]:
    return run[-1].string, run[-1].end()


def _other_mark(run: list[Line], index: int) -> re.Match[str] | None:
    mark = DASH_INSIDE.match(run[index][2]) if index else None
    if not mark or not _is_reference(mark.string[mark.end() :]):
        return None
    if mark[1] == "-":
        above = [line[2].rstrip() for line in run[max(index - 3, 0) : index]]
        if any(LIST_ITEM.match(line) or line.endswith(":") for line in above):
            return None
    return mark


def _is_reference(written: str) -> bool:
    """Whether a line names a file or an address, and says little else."""
    found = len(written) <= LONGEST_ATTRIBUTION and REFERENCE.fullmatch(written.strip())
    if not found:
        return False
    if code := found["code"]:
        path = code.partition(":")[0].partition("#")[0]
        return bool(KNOWN_FILE.search(path)) or ("/" in code and " " not in code)
    return not found["bare"] or bool(KNOWN_FILE.search(found["bare"]))
