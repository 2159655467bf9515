"""Where an analysis comes from: the run that wrote it, and the sources that it quotes."""

from evigraph_converters.bundle import Bundle, instance_iri
from evigraph_converters.identities import identify
from evigraph_schema import Node


def record_provenance(bundle: Bundle, scope: str) -> None:
    analysis = bundle.root
    sources = bundle.instances("RegisteredSource")
    run = Node(id=instance_iri(scope, "run"), type="Run")
    analysis["run"] = bundle.nodes[run["id"]] = run
    run["used"] = [source["id"] for source in sources]
    if worker := analysis.get("manifest", Node()).get("worker"):
        run["performed_by"] = worker["id"]
    for report in analysis["reports"]:
        report["generated_by"] = run["id"]

    frozen = next(iter(bundle.instances("FrozenSource")), Node())
    identified = [source for source in sources if "repository" in source]
    quoted = next(
        (one for one in identified if one["repository"] == frozen.get("repository")), None
    )
    for source in identified:
        is_code = source.get("source_kind", "").lower().startswith("git")
        identify(source, is_code=is_code, digest=frozen.get("sha256") if source is quoted else None)
        if is_code and "origin" in source:
            source["code_repository"] = list(source["origin"])
    for quotation in bundle.instances("Quotation") if quoted else ():
        implied = frozen["repository"] if "source_path" in quotation else None
        if quoted and quotation.get("repository", implied) == frozen["repository"]:
            quotation["quoted_source"] = quoted["id"]
