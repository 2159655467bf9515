"""Which characters of a file are code, which are comment, and which lie in a string."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePosixPath

from pygments import lexer, lexers, token, util  # type: ignore[import-untyped]

CODE, COMMENT, STRING = "x", "#", '"'
HTML_COMMENT = r"<!--(?s:.*?)-->"
BLOCK_COMMENT = r"(?<![\w.*/])/\*(?s:.*?)\*/"
LINE_COMMENT = r"(?m:^[ \t]*(?:#|//|;).*)"
TRAILING_COMMENT = r"(?<=[\s;])(?:#(?=\s)|//).*"
QUOTED = r""""(?:\\.|[^"\\\n])*"|(?<!\w)'(?:\\.|[^'\\\n])*'"""
PROSE_COMMENTS = {
    **dict.fromkeys((".md", ".mdc", ".markdown"), HTML_COMMENT),
    ".mdx": rf"{HTML_COMMENT}|\{{/\*(?s:.*?)\*/\}}",
    ".txt": LINE_COMMENT,
}
USUAL_COMMENTS = "|".join([HTML_COMMENT, BLOCK_COMMENT, LINE_COMMENT, TRAILING_COMMENT])
INTERPRETER = re.compile(r"#!\s*\S*/(?:env\s+(?:-\S+\s+)*)?([a-z-]+)")
LANGUAGES = {
    **dict.fromkeys((".mts", ".cts", "deno", "bun", "tsx", "ts-node"), "typescript"),
    **dict.fromkeys((".cjs", "node"), "javascript"),
    **dict.fromkeys((".jsonc", ".json5"), "json"),
    "uv": "python",
}
"""The endings and interpreters that Pygments does not know."""
DATA = ("YAML", "JSON", "TOML", "INI")
"""In these, quotation marks change nothing."""


def lexer_for(path: PurePosixPath, text: str) -> lexer.Lexer | None:
    """By the file's name or its `#!` line. None for prose, and for an unknown language."""
    if path.suffix in PROSE_COMMENTS and path.name != "CMakeLists.txt":
        return None
    with suppress(util.ClassNotFound):
        return lexers.get_lexer_for_filename(path.name, text, stripnl=False)
    script = INTERPRETER.match(text)
    name = script[1] if script else path.suffix
    with suppress(util.ClassNotFound):
        return lexers.get_lexer_by_name(LANGUAGES.get(name, name), stripnl=False)
    return None


def lexed(language: lexer.Lexer, text: str) -> Iterator[tuple[str, str]]:
    """The whole text in pieces, each with its sort."""
    for kind, piece in language.get_tokens(text):
        is_directive = kind in (token.Comment.Preproc, token.Comment.PreprocFile)
        if kind in token.String.Doc or (kind in token.Comment and not is_directive):
            yield COMMENT, piece
        else:
            yield STRING if kind in token.String and language.name not in DATA else CODE, piece


def split_at_comments(path: PurePosixPath, text: str) -> Iterator[tuple[str, str]]:
    """The same for a file with no lexer, going by the usual signs outside quotation marks."""
    of_prose = PROSE_COMMENTS.get(path.suffix)
    done = 0
    for found in re.finditer(f"({of_prose})" if of_prose else f"({USUAL_COMMENTS})|{QUOTED}", text):
        if found[1]:
            yield from ((CODE, text[done : found.start()]), (COMMENT, found[1]))
            done = found.end()
    yield CODE, text[done:]
