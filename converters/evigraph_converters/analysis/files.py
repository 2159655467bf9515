"""One file of an analysis, opened: its text, its YAML, and what kept either from being read."""

import hashlib
import io
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from evigraph_converters import limits
from evigraph_converters.analysis.ids import file_name
from evigraph_converters.analysis.page import TYPE_LINE, page_title
from evigraph_converters.text.document import Document, ReadError, decode, read_bytes
from evigraph_converters.text.yaml_tree import FRONT_MATTER, Value, parse_yaml
from evigraph_schema import LAYOUT, ROLES

MANIFEST: str = LAYOUT["manifest"]["name"]
MANIFEST_MISSPELT = r"(?i)\s*art[ie]fact\.ya?ml(?:\.txt|\.ya?ml)?\s*"
MANIFEST_SUFFIXES = ("", ".yaml", ".yml", ".json")
ROLE_OF_FILE = {file_name(role): role for role in ROLES}
OPENING_FENCE = re.compile(r"\s*---[ \t]*\n")
# Found without parsing, so that a report is still known for one when its YAML is broken.
TYPE_FIELD = re.compile(
    r"""(?:^|[{,]\s*)["']?type["']?\s*:\s*(?:[>|]-?\s+)?["']?"""
    r"((?:[\w./-]*types/)?agent(?:ic-system|-memory)-[\w.-]+)",
    re.MULTILINE,
)
PAGE_HEAD = 4000


@dataclass
class OpenedFile:
    document: Document
    data: bytes | None = None
    """None if the file could not be opened."""
    is_decoded: bool = False
    is_symlink: bool = False
    yaml: Value | None = None
    body_start: int = 0
    faults: list[ReadError] = field(default_factory=list)

    @property
    def sha256(self) -> str | None:
        return None if self.data is None else hashlib.sha256(self.data).hexdigest()

    def text_field(self, key: str) -> str | None:
        value = self.yaml.data.get(key) if self.yaml else None
        return value.data.strip() or None if value and isinstance(value.data, str) else None

    @property
    def is_page(self) -> bool:
        text = self.document.text
        return not OPENING_FENCE.match(text) and bool(TYPE_LINE.search(text, 0, PAGE_HEAD))

    @property
    def stated_type(self) -> str | None:
        return self.text_field("type") or stated_type(self.document.text)


def stated_type(text: str) -> str | None:
    """The report type that a text gives itself, if it is one of the analyses' types."""
    if OPENING_FENCE.match(text):
        front = FRONT_MATTER.match(text)
        found = TYPE_FIELD.search(text, 0, front.end() if front else len(text))
    else:
        line = TYPE_LINE.search(text, 0, PAGE_HEAD)
        found = TYPE_FIELD.search(f"type: {line[1]}") if line else None
    return found[1] if found else None


def states_set_type(text: str) -> bool:
    found = TYPE_FIELD.search(text)
    return found is not None and "analysis-set" in found[1]


def head_of(path: Path) -> str:
    """Enough of a file's start to tell what it is, in whatever encoding. It is never converted."""
    if not path.is_file():
        return ""
    with path.open("rb") as stream:
        data = stream.read(limits.FILE_BYTES).replace(b"\0", b"")
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", errors="ignore").read()


def manifest_in(folder: Path) -> str | None:
    """The name of the file that is meant as a set's manifest, even if that name is wrong."""
    paths = sorted(folder.iterdir())
    if folder / MANIFEST in paths:
        return MANIFEST
    for path in paths:
        if re.fullmatch(MANIFEST_MISSPELT, path.name):
            return path.name
    for path in paths:
        with suppress(OSError):
            if path.suffix.lower() in MANIFEST_SUFFIXES and states_set_type(head_of(path)):
                return path.name
    return None


def open_file(path: Path, *, follow_symlink: bool = False, is_manifest: bool = False) -> OpenedFile:
    opened = OpenedFile(Document(path, ""))
    if not follow_symlink and path.is_symlink():
        opened.is_symlink = True
        return opened
    try:
        opened.data = read_bytes(path)
        opened.document = Document(path, decode(opened.data))
        opened.is_decoded = True
        if is_manifest:
            _parse(opened, opened.document.text, 0)
        elif not opened.is_page:
            _parse_front_matter(opened)
    except ReadError as fault:
        opened.faults.append(fault)
        if not opened.is_decoded:
            opened.document = Document(path, fault.text)
    return opened


def _parse_front_matter(opened: OpenedFile) -> None:
    text = opened.document.text
    front = FRONT_MATTER.match(text)
    if front is None:
        title = re.search(r"^# ", text, re.MULTILINE)
        opened.body_start = title.start() if title else 0
        unclosed = OPENING_FENCE.match(text)
        raise ReadError("yaml", "no line of --- closes it" if unclosed else "there is none")
    opened.body_start = front.end()
    _parse(opened, front[1], front.start(1))


def _parse(opened: OpenedFile, text: str, offset: int) -> None:
    opened.yaml, repeated = parse_yaml(text, offset)
    for key in repeated:
        opened.faults.append(ReadError("yaml", f"the key `{key.data}` is repeated", key.extent[0]))


def role_of(opened: OpenedFile) -> str | None:
    """The role of a report outside a set. The verifications share a type, so names decide."""
    roles = [name for name, role in ROLES.items() if role["stated_type"] == opened.stated_type]
    text = opened.document.text
    title = page_title(text) if opened.is_page else re.search(r"^# .*", text, re.MULTILINE)
    for clue in (opened.document.path.stem, title[0] if title else ""):
        words = re.sub(r"[\W_]+", "-", clue.lower())
        if named := [role for role in roles if role in words]:
            return named[0]
    return roles[0] if roles else None
