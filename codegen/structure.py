"""The structural SHACL shapes: which slots a class has, and which values a slot takes."""

from collections.abc import Iterable

from linkml.generators.shaclgen import ShaclGenerator
from linkml_runtime import SchemaView
from rdflib import RDF, SH, BNode, Graph, Literal, Namespace, URIRef
from rdflib.collection import Collection
from rdflib.term import Node

from codegen import EG, SCHEMA

SHAPE = Namespace(EG + "shape/")
VALUE_CONSTRAINTS = (
    SH["class"],
    SH.datatype,
    SH.maxCount,
    SH.maxInclusive,
    SH.minInclusive,
    SH.pattern,
)


def structural_shapes(view: SchemaView) -> Graph:
    """LinkML's shapes, regrouped.

    LinkML repeats the constraints of a slot in every class that has it, under blank nodes, and
    targets abstract classes too. That reports one fault several times and is slow. Here each slot
    has one named shape, and each concrete class a closed shape with its required slots.
    """
    generated = ShaclGenerator(str(SCHEMA), closed=True).as_graph()
    shapes = Graph()
    for name, definition in view.all_classes().items():
        if definition.abstract or definition.mixin:
            continue
        # An instance of a subclass is an instance of this class too.
        slots = {slot for one in view.class_descendants(name) for slot in view.class_slots(one)}
        allowed = {RDF.type, *(URIRef(EG + slot) for slot in slots - {"id", "type"})}
        # With --infer, the standard terms stand beside ours.
        mapped = (curie for slot in slots for curie in view.get_slot(slot).broad_mappings)
        allowed |= {URIRef(view.expand_curie(curie)) for curie in mapped}
        if name == "Quotation":
            allowed.add(URIRef(view.expand_curie("oa:hasSelector")))
        for constraints in generated.objects(URIRef(EG + name), SH.property):
            slot = str(generated.value(constraints, SH.path)).removeprefix(EG)
            if slot in ("id", "type"):
                continue
            if not getattr(definition.slot_usage.get(slot), "range", None):
                _add_slot_shape(shapes, slot, generated, constraints)
            if generated.value(constraints, SH.minCount):
                required = _add_shape(shapes, f"{name}-{slot}", f"{name} needs {slot}.", slot)
                shapes.add((required, SH.targetClass, URIRef(EG + name)))
                shapes.add((required, SH.minCount, Literal(1)))
        closed = _add_shape(shapes, name, f"{name} has no such slot.")
        shapes.add((closed, SH.targetClass, URIRef(EG + name)))
        shapes.add((closed, SH.closed, Literal(True)))
        shapes.add((closed, SH.ignoredProperties, _list(shapes, sorted(allowed))))
    return shapes


def _add_slot_shape(shapes: Graph, slot: str, generated: Graph, constraints: Node) -> None:
    if (SHAPE[slot], None, None) in shapes:
        return
    shape = _add_shape(shapes, slot, f"This is not a valid {slot}.", slot)
    shapes.add((shape, SH.targetSubjectsOf, URIRef(EG + slot)))
    for predicate in VALUE_CONSTRAINTS:
        for value in generated.objects(constraints, predicate):
            if value != URIRef(EG + "Node"):
                shapes.add((shape, predicate, value))
    if values := generated.value(constraints, SH["in"]):
        shapes.add((shape, SH["in"], _list(shapes, Collection(generated, values))))


def _add_shape(shapes: Graph, name: str, message: str, slot: str | None = None) -> URIRef:
    shape = SHAPE[name]
    shapes.add((shape, RDF.type, SH.PropertyShape if slot else SH.NodeShape))
    shapes.add((shape, SH.message, Literal(message)))
    if slot:
        shapes.add((shape, SH.path, URIRef(EG + slot)))
    return shape


def _list(graph: Graph, items: Iterable[Node]) -> Node:
    head = BNode()
    Collection(graph, head, list(items))
    return head
