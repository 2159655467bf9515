"""Other ways to save the same Markdown."""

import re
import textwrap


def in_body(change):
    def respell(text):
        _, front, body = text.split("---\n", 2)
        return f"---\n{front}---\n{change(body)}"

    return respell


def rewrapped(width):
    """Fill paragraphs and list items anew, as a formatter would."""

    def fill(found):
        words = " ".join(found[2].split())
        indent = " " * len(found[1])
        filled = textwrap.fill(
            words, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )
        # A formatter never lets a wrapped line begin like a block of its own.
        return found[1] + re.sub(r"\n *(?=[-+*=>#|<`~]|\d+[.)])", " ", filled)

    def change(body):
        parts = re.split(r"(?ms)(^ *```.*?^ *```)", body)
        prose = r"(?m)^( *- | *\d+\. |(?![ #>|\n]))(\S.*(?:\n(?! *(?:[-*] |\d+\. |[#>|]|$)).*)*)"
        return "".join(part if "```" in part else re.sub(prose, fill, part) for part in parts)

    return in_body(change)


def aligned_tables(body):
    def pad(row):
        return re.sub(r"(?<!\\)\|", "  |   ", row[0]).strip()

    return re.sub(r"(?m)^\|.*\|$", pad, body)


RESPELLINGS = {
    "star bullets": in_body(lambda body: re.sub(r"(?m)^( *)- ", r"\1* ", body)),
    "closed headings": in_body(lambda body: re.sub(r"(?m)^(#+) (.*)$", r"\1 \2 \1", body)),
    "aligned tables": in_body(aligned_tables),
    "narrow lines": rewrapped(40),
    "one line a paragraph": rewrapped(10**6),
    "backticked labels": lambda text: re.sub(r"\[([A-Z]+-[A-Z]{3}-[\w-]+)\]\(", r"[`\1`](", text),
    "dot-slash links": lambda text: re.sub(r"\]\(([\w-]+\.md#)", r"](./\1", text),
    "trailing spaces": in_body(lambda body: body.replace("\n", "  \n")),
    "no final newline": lambda text: text.rstrip("\n"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "byte order mark": lambda text: "\ufeff" + text,
}
"""In an order in which they can be applied together."""


def without_places(bundle):
    """What a bundle says, apart from where it says it and in which bytes."""
    accidental = {"line", "column", "end_line", "end_column", "sha256", "destination"}
    return {
        iri: {
            slot: value
            for slot, value in node.items()
            if slot not in accidental and not isinstance(value, dict)
            if not (isinstance(value, list) and value and isinstance(value[0], dict))
        }
        for iri, node in bundle.nodes.items()
        if node["type"] != "Pin"
    }
