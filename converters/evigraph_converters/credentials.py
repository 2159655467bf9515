"""Passwords and tokens inside addresses."""

import re
from collections.abc import Iterator

from evigraph_converters.text.document import Extent

HIDDEN = "…"
WEB = ("http", "https")
ADDRESS = re.compile(r"://[^\s`\"]+")
# A password may hold any sign. With a slash in it, only a port's digits tell it from a path.
USERINFO = re.compile(
    r"://((?:[^/?#|]{1,4096}(?=@)|[^/?#|:@\[]{0,256}:(?![0-9]+\b|[/\\])[^@]{1,256}(?=@)))"
)
PARAMETER = re.compile(r"[?&#;]([\w.-]{1,64})=([^&#?<>|)\]']*[^&#?<>|)\]'.,;:])")
SECRET_NAME = re.compile(
    r"(?i)(?!.*page)(?:.*(?:token|secret|password|passwd|signature|credentials?|authorization|"
    r"(?:api|access|private|secret|subscription)[_-]?key)|pwd|pass|jwt|sig)"
)
VAGUE_NAME = re.compile(r"(?i)key|auth|code")
RANDOM = re.compile(r"(?=.*[0-9]).{16,}|.{24,}")
PLACEHOLDER = re.compile(
    r"(?i)\$[A-Z_]+|.*\$[{(].*|\{.*\}|<.*>|\[.*\]|%s|%\w+%|[*.…x]*|…[0-9]+|your[_-].*|password"
)


def credentials_in(text: str) -> Iterator[tuple[Extent, bool]]:
    """The parts of addresses that may be secret, each with whether it surely is.

    A user's name alone is in doubt, since hosts also take a token in its place.
    """
    for address in ADDRESS.finditer(text):
        done = 0
        for found in USERINFO.finditer(text, *address.span()):
            user, colon, password = found[1].partition(":")
            is_token = bool(RANDOM.fullmatch(user)) and not PLACEHOLDER.fullmatch(user)
            is_web = text[max(0, found.start() - 5) : found.start()].lower().endswith(WEB)
            if is_token or (colon and not PLACEHOLDER.fullmatch(password)):
                yield found.span(1), True
            elif is_web and not password and not PLACEHOLDER.fullmatch(user):
                yield found.span(1), bool(colon)
            done = found.end()
        for found in PARAMETER.finditer(text, max(done, address.start()), address.end()):
            name, value = found.groups()
            is_vague = VAGUE_NAME.fullmatch(name) and RANDOM.fullmatch(value)
            if (SECRET_NAME.fullmatch(name) or is_vague) and not PLACEHOLDER.fullmatch(value):
                yield found.span(2), True


def without_credentials(text: str) -> str:
    """The text with an ellipsis for each password or token in an address."""
    if "://" not in text:
        return text
    kept, start = [], 0
    for (first, end), _ in credentials_in(text):
        kept.append(text[start:first])
        start = end
    return HIDDEN.join([*kept, text[start:]])
