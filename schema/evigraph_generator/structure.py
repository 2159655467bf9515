"""The structural SHACL shapes: which slots a class has, and which values a slot takes."""

from collections import defaultdict
from collections.abc import Iterable

from linkml.generators.shaclgen import ShaclGenerator
from rdflib import RDF, SH, BNode, Graph, Literal, URIRef
from rdflib.collection import Collection
from rdflib.term import Node

from evigraph_generator import EG
from evigraph_generator.modules import Schema

VALUE_CONSTRAINTS = (
    SH["class"],
    SH.datatype,
    SH.maxCount,
    SH.maxInclusive,
    SH.minInclusive,
    SH.pattern,
)


def structural_shapes(schema: Schema) -> dict[str, Graph]:
    """LinkML's shapes, regrouped, by the module that defines their class or slot.

    LinkML repeats the constraints of a slot in every class that has it, under blank nodes, and
    targets abstract classes too. That reports one fault several times and is slow. Here each slot
    has one named shape, and each concrete class a closed shape with its required slots.
    """
    shapes = _Shapes(schema)
    for name, definition in schema.view.all_classes().items():
        if not (definition.abstract or definition.mixin):
            shapes.add_class(name)
    return shapes.by_module


class _Shapes:
    def __init__(self, schema: Schema) -> None:
        self.by_module: defaultdict[str, Graph] = defaultdict(Graph)
        self._schema = schema
        self._generated = ShaclGenerator(schema.text, closed=True).as_graph()
        self._slots = {self._iri(name): name for name in schema.view.all_slots()}
        self._shaped = {"id", "type"}

    def _iri(self, name: str) -> URIRef:
        return URIRef(self._schema.iri(name))

    def add_class(self, name: str) -> None:
        definition = self._schema.view.get_class(name)
        for constraints in self._generated.objects(self._iri(name), SH.property):
            slot = self._slots[self._generated.value(constraints, SH.path)]
            if not getattr(definition.slot_usage.get(slot), "range", None):
                self._add_slot(slot, constraints)
            if self._generated.value(constraints, SH.minCount) and slot not in ("id", "type"):
                graph, required = self._shape(name, f"{name}-{slot}", f"{name} needs {slot}.", slot)
                graph.add((required, SH.targetClass, self._iri(name)))
                graph.add((required, SH.minCount, Literal(1)))
        graph, closed = self._shape(name, name, f"{name} has no such slot.")
        graph.add((closed, SH.targetClass, self._iri(name)))
        graph.add((closed, SH.closed, Literal(True)))
        graph.add((closed, SH.ignoredProperties, _list(graph, sorted(self._allowed(name)))))

    def _allowed(self, name: str) -> set[URIRef]:
        view = self._schema.view
        # An instance of a subclass is an instance of this class too.
        slots = {slot for one in view.class_descendants(name) for slot in view.class_slots(one)}
        # With --infer, the standard terms stand beside ours.
        standard = [curie for slot in slots for curie in view.get_slot(slot).broad_mappings]
        if name == "Quotation":
            standard.append("oa:hasSelector")
        ours = map(self._iri, slots - {"id", "type"})
        return {RDF.type, *ours, *(URIRef(view.expand_curie(curie)) for curie in standard)}

    def _add_slot(self, slot: str, constraints: Node) -> None:
        if slot in self._shaped:
            return
        self._shaped.add(slot)
        graph, shape = self._shape(slot, slot, f"This is not a valid {slot}.", slot)
        graph.add((shape, SH.targetSubjectsOf, self._iri(slot)))
        for predicate in VALUE_CONSTRAINTS:
            for value in self._generated.objects(constraints, predicate):
                if value != URIRef(EG + "Node"):
                    graph.add((shape, predicate, value))
        if values := self._generated.value(constraints, SH["in"]):
            graph.add((shape, SH["in"], _list(graph, Collection(self._generated, values))))

    def _shape(
        self, term: str, name: str, message: str, slot: str | None = None
    ) -> tuple[Graph, URIRef]:
        graph = self.by_module[self._schema.homes[term]]
        shape = URIRef(f"{self._schema.iri(term).removesuffix(term)}shape/{name}")
        graph.add((shape, RDF.type, SH.PropertyShape if slot else SH.NodeShape))
        graph.add((shape, SH.message, Literal(message)))
        if slot:
            graph.add((shape, SH.path, self._iri(slot)))
        return graph, shape


def _list(graph: Graph, items: Iterable[Node]) -> Node:
    head = BNode()
    Collection(graph, head, list(items))
    return head
