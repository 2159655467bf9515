"""What a file is for, going by its path. Code that a changelog or a test repeats has not moved."""

import re
from pathlib import PurePosixPath

PURPOSES = {
    "history": re.compile(
        r"(?i)(?:^|/)\.?(?:change(?:log|set)s?|changes|history|news|release[-_]?notes|releases)"
        r"(?:\b.*\.(?:md|mdx|rst|txt|adoc))?$"
    ),
    "test": re.compile(
        r"(?i:(?:^|/)_*(?:tests?|specs?|testdata|fixtures|snapshots|mocks|e2e)_*/)"
        r"|(?:^|/)(?:test_[^/]*|conftest\.py|tests?\.\w+)$|(?:[._-](?:test|spec)|[a-z]Test)s?\.\w+$"
    ),
    "prose": re.compile(r"(?i)\.(?:md|mdx|mdc|rst|txt|adoc)$"),
    "illustration": re.compile(r"(?i)(?:^|/)(?:docs?|documentation|examples?|samples?)/"),
}
FAMILIES = (
    {".js", ".jsx", ".mjs", ".cjs", ".ts", ".tsx", ".mts", ".cts"},
    {".c", ".h", ".cc", ".cpp", ".hpp"},
    {".yaml", ".yml"},
    {".md", ".mdx", ".mdc", ".rst", ".txt", ".adoc"},
)


def could_move(old_path: str, new_path: str) -> bool:
    """True if the two paths hold one language for one purpose."""
    endings = {PurePosixPath(path).suffix.lower() for path in (old_path, new_path)}
    is_one_language = len(endings) == 1 or any(endings <= family for family in FAMILIES)
    return is_one_language and _purpose(old_path) == _purpose(new_path)


def _purpose(path: str) -> str | None:
    return next((name for name, pattern in PURPOSES.items() if pattern.search(path)), None)
