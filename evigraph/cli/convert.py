"""`evigraph convert`"""

from argparse import Namespace
from collections.abc import Iterable, Iterator

from evigraph.cli.terminal import print_whole
from evigraph.common.files import write_whole
from evigraph.graph.export import export, read_bundles
from evigraph.reading.intake import Intake
from evigraph.reading.overwriting import OutputFile
from evigraph_converters.bundle import Bundle


def run(options: Namespace) -> int:
    intake = Intake(options.paths, output=options.output)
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


def _sparing(bundles: Iterable[Bundle], output: OutputFile) -> Iterator[Bundle]:
    for bundle in bundles:
        nodes = (bundle.whole_set or bundle).nodes.values()
        output.spare_pinned(node["sha256"] for node in nodes if "sha256" in node)
        yield bundle
