# Terms of a released version that have gone or changed their kind. There are none.
#
# An entry is the term's name, with:
#   deprecated: why it went, and what to use instead
#   migration: the test, as file::name, that shows stored data with the old term opening whole
