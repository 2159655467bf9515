"""Print the licence of each analysed system, which only the outside catalogue knows."""

from pathlib import Path

import evigraph

HERE = Path(__file__).parent
QUERY = """
PREFIX doap: <http://usefulinc.com/ns/doap#>
PREFIX eg: <https://w3id.org/evigraph/>
PREFIX schema: <https://schema.org/>
SELECT DISTINCT ?system ?licence WHERE {
    ?project doap:homepage|schema:codeRepository ?address ; doap:license|schema:license ?licence .
    ?source eg:origin ?address ; eg:in_file ?report .
    ?analysis eg:reports ?report ; eg:subject_name ?system .
}
ORDER BY ?system
"""

graph = evigraph.load(HERE / "../notekeeper/analysis", HERE / "../out-of-scope/analysis")
graph.parse(HERE / "projects.ttl")
for system, licence in graph.query(QUERY):
    print(system, licence)
