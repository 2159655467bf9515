"""What all parts share: settings, files, workers, results, and paths through a bundle."""
