"""The book's own engine, in the reader's browser.

`app/` is the Python that runs in the page, `scripts/` the JavaScript around it, and `packing/` turns both
into files of the site.
"""
