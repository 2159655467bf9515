"""Names for sources that anyone can work out, so that separate graphs meet on them."""

import base64
import re

from evigraph_schema import Node

GITHUB = "https://github.com/"
WEB_ADDRESS = re.compile(
    r"https?://[A-Za-z0-9.-]+(?::[0-9]+)?(?:/(?:[\w.~+/?=&-]|%[0-9A-F]{2})*)?", re.ASCII
)


def repository_of(identity: str) -> str:
    """One spelling for the address of a source. GitHub ignores case and a `.git` ending."""
    found = re.fullmatch(
        r"(?:https?://(?:www\.)?|git@|ssh://git@)?github\.com[/:]([^/]+/[^/]+?)(?:\.git)?/?",
        identity,
        re.IGNORECASE,
    )
    return GITHUB + found[1].lower() if found else identity


def swhid(kind: str, object_name: str) -> str | None:
    """Software Heritage's identifier, which today equals git's name if that is a SHA-1."""
    return f"swh:1:{kind}:{object_name}" if re.fullmatch("[0-9a-f]{40}", object_name) else None


def identify(source: Node, *, is_code: bool, digest: str | None) -> None:
    spellings = dict.fromkeys([source["identity"], source["repository"]])
    if addresses := [one for one in spellings if WEB_ADDRESS.fullmatch(one)]:
        source["origin"] = addresses
    commit = re.search(r"\b[0-9a-f]{40}\b", source.get("revision", "")) if is_code else None
    if commit and (version := swhid("rev", commit[0])):
        source["version_id"] = [version]
        if addresses and addresses[-1].startswith(GITHUB) and addresses[-1].count("/") == 4:
            source["version_id"].append(f"{addresses[-1]}/commit/{commit[0]}")
    elif digest and re.fullmatch("[0-9a-f]{64}", digest):
        # RFC 6920 names a thing by its digest.
        encoded = base64.urlsafe_b64encode(bytes.fromhex(digest)).decode().rstrip("=")
        source["version_id"] = [f"ni:///sha-256;{encoded}"]
