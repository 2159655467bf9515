"""The mend that a diagnostic offers."""

from evigraph.common.facts import Facts
from evigraph.common.results import Fix
from evigraph.profiles import profile_of
from evigraph.profiles.fixing import FIXERS, Offence
from evigraph_converters.credentials import without_credentials


def suggest_fix(facts: Facts, name: str | None, offences: list[Offence]) -> Fix | None:
    # In converted data, the places are not those of the text that a mend would rewrite.
    if name is None or facts.bundle.is_converted:
        return None
    fixer = profile_of(facts.bundle).fixers().get(name) or FIXERS.get(name)
    edits = [fixer and fixer(facts, offence) for offence in offences]
    found = list(dict.fromkeys(edit for edit in edits if edit))
    if not found or None in edits:
        return None
    # Shown, a credential would leak; hidden, the mend would damage the text.
    if any(without_credentials(edit.replacement) != edit.replacement for edit in found):
        return None
    return Fix(f"write `{found[0].replacement}`", tuple(found))
