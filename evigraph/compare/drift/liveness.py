"""Which characters of a file are code, which are comment, and which lie in a string."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from pygments import lexers, token, util  # type: ignore[import-untyped]

from evigraph.sources.matching import SourceText

CODE, COMMENT, STRING = "x", "#", '"'
MARKDOWN = (".md", ".mdx", ".mdc", ".markdown")
HTML_COMMENT = re.compile(r"(<!--.*?-->)", re.DOTALL)
LINE_COMMENT = re.compile(r"^([ \t]*(?:#|//|;).*)", re.MULTILINE)
COMMENT_SIGN = re.compile(r"^[ \t]*(?:#+|//+|--|;+|%+|/?\*)", re.MULTILINE)


class Occurrence(NamedTuple):
    line: int
    code: int
    comment: int
    """How many of the quoted characters are of each sort."""
    is_cut: bool
    """True if the words start or stop inside a longer name or number."""

    def stands_for(self, earlier: "Occurrence") -> bool:
        is_as_live = self.code >= earlier.code and self.comment <= earlier.comment
        return is_as_live and (earlier.is_cut or not self.is_cut)


class SourceFile(SourceText):
    def __init__(self, path: str, data: bytes) -> None:
        super().__init__(data)
        self._path = PurePosixPath(path)

    def _pieces(self) -> Iterator[tuple[str, str]]:
        """The whole text in pieces, each with its sort."""
        try:
            lexer = lexers.get_lexer_for_filename(self._path.name, self.text, stripnl=False)
        except util.ClassNotFound:
            lexer = None
        is_markdown = self._path.suffix in MARKDOWN
        if is_markdown or lexer is None or lexer.name == "Text only":
            pieces = (HTML_COMMENT if is_markdown else LINE_COMMENT).split(self.text)
            yield from ((COMMENT if at % 2 else CODE, piece) for at, piece in enumerate(pieces))
            return
        for kind, piece in lexer.get_tokens(self.text):
            is_directive = kind in (token.Comment.Preproc, token.Comment.PreprocFile)
            if kind in token.String.Doc or (kind in token.Comment and not is_directive):
                yield COMMENT, piece
            else:
                # In data, such as YAML, quotation marks change nothing.
                is_data = lexer.name in ("YAML", "JSON", "TOML", "INI")
                yield STRING if kind in token.String and not is_data else CODE, piece

    @cached_property
    def _sorts(self) -> str:
        """The sort of each character of `flat`."""
        return " ".join("".join(re.sub(r"\S", sort, text) for sort, text in self._pieces()).split())

    @cached_property
    def code(self) -> list[str]:
        """The lines without comments. Indentation is kept, since it can have meaning."""
        kept = (re.sub(".", "", text) if sort == COMMENT else text for sort, text in self._pieces())
        return [line.rstrip() for line in "".join(kept).split("\n") if line.strip()]

    def occurrence(self, quote: str, start: int) -> Occurrence:
        end = start + len(quote)
        sorts = self._sorts[start:end]
        edges = (self.flat[max(0, edge - 1) : edge + 1] for edge in (start, end))
        is_in_a_name = any(re.fullmatch(r"\w\w", edge, re.ASCII) for edge in edges)
        is_cut = is_in_a_name or self.number_cut(quote, start) is not None
        return Occurrence(self.line_at(start), sorts.count(CODE), sorts.count(COMMENT), is_cut)

    def occurrences(self, quote: str) -> list[Occurrence]:
        return [self.occurrence(quote, start) for start in self.positions(quote)]

    def count_behind_comment_signs(self, quote: str) -> int:
        """Occurrences once each line has lost the sign that makes it a comment."""
        return len(SourceText(COMMENT_SIGN.sub("", self.text).encode()).positions(quote))
