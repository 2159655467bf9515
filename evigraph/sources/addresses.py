"""Addresses of sources, as messages may show them.

Unlike running text, these are known to be addresses, so no part that could be secret is kept.
"""

import re
from urllib.parse import unquote

from evigraph_converters.credentials import HIDDEN, without_credentials

# A password may hold any sign, so all before the last `@` counts as one.
SIGN_IN = re.compile(r"(?:[\w+.-]+://|(?=[^/@]*:))(.+)@", re.DOTALL)


def without_secrets(address: str, said_in: str | None = None) -> str:
    """The address without its user, password and query; or, a text that may repeat parts of it."""
    found = SIGN_IN.match(address)
    sign_in = found[1] if found and found[1] != "git" else ""
    query = address.partition("?")[2] if "://" in address else ""
    secrets = {sign_in, query}
    if said_in is not None:
        # Git may split a password at a sign that it takes for the end of the host.
        pieces = [*re.split("[:@/?#]", sign_in), *re.findall("=([^&]+)", query)]
        secrets |= {*pieces, *map(unquote, pieces)}
    text = address if said_in is None else said_in
    for secret in sorted(filter(None, secrets), key=len, reverse=True):
        text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", HIDDEN, text)
    # Git's settings can rewrite an address into one with a credential of their own.
    return without_credentials(text)
