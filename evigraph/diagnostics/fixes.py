"""The mend that a diagnostic offers."""

from evigraph.common.facts import Facts
from evigraph.common.results import Edit, Fix
from evigraph.profiles import profile_of
from evigraph.profiles.fixing import FIXERS, Offence, fix_of
from evigraph_converters.credentials import without_credentials


def suggest_fix(facts: Facts, name: str | None, offences: list[Offence]) -> Fix | None:
    # In converted data, the places are not those of the text that a mend would rewrite.
    if name is None or facts.bundle.is_converted:
        return None
    fixer = profile_of(facts.bundle).fixers().get(name) or FIXERS.get(name)
    offered = [fixer and fixer(facts, offence) for offence in offences]
    fixes = [fix_of(one, is_safe=False) if isinstance(one, Edit) else one for one in offered if one]
    if not fixes or len(fixes) < len(offered):
        return None
    edits = tuple(dict.fromkeys(edit for fix in fixes for edit in fix.edits))
    # Shown, a credential would leak; hidden, the mend would damage the text.
    if any(without_credentials(edit.replacement) != edit.replacement for edit in edits):
        return None
    return Fix(without_credentials(fixes[0].description), edits, all(fix.is_safe for fix in fixes))
