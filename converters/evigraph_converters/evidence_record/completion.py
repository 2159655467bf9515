"""What follows from an evidence record as written, and its author need not spell out."""

from evigraph_converters.bundle import Bundle, append_once
from evigraph_converters.identities import identify, repository_of


def complete_record(bundle: Bundle) -> None:
    (record,) = bundle.root["reports"]
    for source in record.get("sources", ()):
        if "identity" in source:
            source.setdefault("repository", repository_of(source["identity"]))
            identify(source, is_code=source.get("medium") == "commit", digest=source.get("sha256"))
    for claim in record.get("claims", ()):
        for limit in claim.get("limits", ()):
            append_once(limit, "restricts", claim["id"])
