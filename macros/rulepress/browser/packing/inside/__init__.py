"""Programs that a build runs in the browser's Python, with the files that a browser would have."""
