"""Converters from reports to instances of the evigraph schema, and from those to RDF.

A converter records what a file says, faults included, and where it says it. It judges nothing.
"""
