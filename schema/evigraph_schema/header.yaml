# The top of the merged schema. Each folder beside this file adds the module of its own name.
id: https://w3id.org/evigraph/
name: evigraph
title: The evigraph ontology of evidence-backed reports
description: >-
  Terms for reports whose statements say what they rest on: records with evidence layers, supersessions
  that keep what they replace, and verifications that state limits.
version: '1.1'
created_on: '2026-12-31T00:00:00Z'
license: https://creativecommons.org/licenses/by/4.0/
prefixes:
  eg: https://w3id.org/evigraph/
  linkml: https://w3id.org/linkml/
  dcat: http://www.w3.org/ns/dcat#
  np: http://www.nanopub.org/nschema#
  void: http://rdfs.org/ns/void#
  owl: http://www.w3.org/2002/07/owl#
  rdf: http://www.w3.org/1999/02/22-rdf-syntax-ns#
  rdfs: http://www.w3.org/2000/01/rdf-schema#
  xsd: http://www.w3.org/2001/XMLSchema#
default_prefix: eg
default_range: string
imports:
  - linkml:types
