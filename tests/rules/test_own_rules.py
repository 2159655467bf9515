"""How a team's shapes become rules: whose results are whose, and their `meta:` wording."""

import pytest

import evigraph
from tests.rules.test_own_shapes import FOREIGN, MINIMAL, TOO_HIGH, found, write

META = "@prefix meta: <https://w3id.org/evigraph/meta/> .\n"
LOW = f"a:low sh:targetClass eg:Claim ; {TOO_HIGH}"


def test_each_holder_of_a_nameless_part_reports_its_own_nodes():
    text = f"""a:claims sh:targetClass eg:Claim ; sh:property _:part .
        a:people sh:targetClass a:Person ; sh:property _:part . _:part {TOO_HIGH} ."""
    assert [one[0] for one in found(text)] == ["claims", "people"]
    assert [one[0] for one in found(text, ignore="claims")] == ["people"]


def test_a_blank_node_is_one_to_the_shapes():
    text = "a:named sh:targetClass a:Person ; sh:nodeKind sh:IRI ."
    assert found(text) == []
    assert [one[0] for one in found(text, f"{MINIMAL} {FOREIGN} [] a a:Person .")] == ["named"]
    text = "a:bare sh:targetClass eg:Claim ; sh:path a:owner ; sh:nodeKind sh:BlankNode ."
    assert found(text, f"{MINIMAL} <urn:example:fast> a:owner [ a a:Person ] .") == []


def test_meta_terms_word_a_diagnostic():
    write(f"""{META} {LOW} ; meta:message "{{record_id}} scores {{value}}" ; meta:help "Lower it." ;
        meta:related [ meta:at "in_file" ; meta:note "its file" ] .""")
    (one,) = evigraph.check("data.ttl", shapes="team.ttl", cache=False).diagnostics
    assert (one.message, one.help) == (f"{one.record} scores 99", "Lower it.")
    assert [place.message for place in one.related] == ["its file"]


def test_a_description_is_no_template():
    write(f'{LOW} ; sh:description "Keep to {{1, 10}}, see [[Scores]]." .')
    (one,) = evigraph.check("data.ttl", shapes="team.ttl", cache=False).diagnostics
    assert one.help == "Keep to (1, 10), see [ [Scores]]."


def test_an_echo_is_folded_until_its_cause_is_ignored():
    text = f"{META} {LOW} . {LOW.replace('a:low', 'a:also')} ; meta:echoes [ meta:rule a:low ] ."
    assert [one[0] for one in found(text)] == ["low"]
    assert [one[0] for one in found(text, ignore="low")] == ["also"]


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ('meta:mesage "x"', "`meta:mesage` is none of"),
        ('meta:message "{txet}"', "`txet` is not a slot"),
        ('meta:help "x", "y"', "takes one value"),
        ('meta:fix "respell"', "for the rules of a profile"),
        ('meta:needs "luck"', "and not `luck`"),
        ("meta:echoes [ meta:rule a:none ]", "echoes `none`, which is no rule"),
        ('meta:related [ meta:at "in_file" ]', "needs `meta:at` and `meta:note`"),
        (f'sh:property [ {TOO_HIGH} ; meta:help "x" ]', "stands on a shape that is no rule"),
    ],
)
def test_wording_that_would_not_work_is_refused(said, cause, cli):
    write(f"{META} {LOW} ; {said} .")
    assert cli("check", "data.ttl", "--shapes", "team.ttl").refused(cause)
