"""Other ways to save the same Markdown."""

import re
import textwrap


def in_body(change):
    def respell(text):
        _, front, body = text.split("---\n", 2)
        return f"---\n{front}---\n{change(body)}"

    return respell


def rewrapped(width):
    """Fill paragraphs, list items and quotes anew, as a formatter would."""

    def fill(found):
        words = " ".join(found[2].split())
        indent = " " * len(found[1])
        filled = textwrap.fill(
            words, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
        )
        # A formatter never lets a wrapped line begin like a block of its own.
        return found[1] + re.sub(r"\n *(?=[-+*=>#|<`~]|\d+[.)])", " ", filled)

    def fill_quote(found):
        """To a formatter, an attribution is just the end of its paragraph."""
        words = " ".join(re.sub(r"(?m)^ *>", "", found[0]).split())
        filled = textwrap.fill(words, width, break_long_words=False, break_on_hyphens=False)
        joined = re.sub(r"\n(?=[-+*=>#|<~]|\d+[.)])(?!--- )", " ", filled)
        return textwrap.indent(joined, f"{found[1]}> ") + "\n"

    def fill_all(part):
        prose = r"(?m)^( *- | *\d+\. |(?![ #>|\n]))(\S.*(?:\n(?! *(?:[-*] |\d+\. |[#>|]|$)).*)*)"
        quote = r"(?m)^( *)> *[^>\s].*\n(?: *> *[^>\s].*\n)*"
        return re.sub(quote, fill_quote, re.sub(prose, fill, part))

    def change(body):
        parts = re.split(r"(?ms)(^ *```.*?^ *```)", body)
        return "".join(
            fill_all(part) if index % 2 == 0 else part for index, part in enumerate(parts)
        )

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
    """What a bundle says, apart from where it says it, in which bytes and on which lines."""
    accidental = {"line", "column", "end_line", "end_column", "sha256", "destination"}
    return {
        iri: {
            slot: " ".join(value.split())
            if (node["type"], slot) == ("Quotation", "text")
            else value
            for slot, value in node.items()
            if slot not in accidental and not isinstance(value, dict)
            if not (isinstance(value, list) and value and isinstance(value[0], dict))
        }
        for iri, node in bundle.nodes.items()
        if node["type"] != "Pin"
    }
