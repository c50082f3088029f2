"""The MkDocs adapter: it frames the published pages, and nothing below it knows of MkDocs."""

import os

# Material warns against MkDocs 2 at each import. Rulepress requires MkDocs 1, so its users need not care.
os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
