# Terms of a released version that have gone or changed their kind.
#
# An entry is the term's name, with:
#   deprecated: why it went, and what to use instead
#   migration: the test, as file::name, that shows stored data with the old term opening whole

date: &day
  deprecated: >-
    It is an annotation property, with the same values. OWL 2 has no datatype for days, and a
    reasoner refuses one in a datatype property.
  migration: tests/schema/test_promises.py::test_stored_data_opens_whole
analysis_cutoff: *day
run_date: *day
