"""`evigraph convert`"""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from evigraph.cli.terminal import print_whole, tell
from evigraph.common.files import write_whole
from evigraph.graph.export import export, read_bundles
from evigraph.reading.intake import Intake
from evigraph.reading.overwriting import OutputFile
from evigraph_converters.bundle import Bundle
from evigraph_converters.errors import RequestError


def run(options: Namespace) -> int:
    intake = Intake(options.paths, output=options.output)
    _choose_reading(intake, options)
    bundles = read_bundles(options.paths, options.source, intake=intake)
    if options.output:
        output = OutputFile(options.output)
        output.spare_inputs(target.path for target in intake.targets)
        write_whole(
            options.output, export(_sparing(bundles, output), options.to, infer=options.infer)
        )
    else:
        print_whole(export(bundles, options.to, infer=options.infer))
    intake.require_all()
    return 0


def _choose_reading(intake: Intake, options: Namespace) -> None:
    """YAML is the form that people edit, so it is taken to ask for a draft."""
    if options.reading == "report":
        if prose := [one.path for one in intake.targets if one.kind == "prose"]:
            raise RequestError.of([f"{path} is prose that is no report" for path in prose])
    elif options.reading == "draft":
        intake.draft_from_documents(even_typed=True)
    elif options.to == "yaml":
        for path in intake.draft_from_documents(even_typed=False):
            tell(f"this is a draft made from {path}; --as report converts the report itself")


def _sparing(bundles: Iterable[Bundle], output: OutputFile) -> Iterator[Bundle]:
    for bundle in bundles:
        nodes = (bundle.whole_set or bundle).nodes.values()
        output.spare_pinned(node["sha256"] for node in nodes if "sha256" in node)
        yield bundle
