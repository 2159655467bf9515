"""A check, from the request to the result."""
