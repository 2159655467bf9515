"""From the paths that a user names to bundles."""
