"""The Python that runs in the page. The build runs it too, to draw what is shown while Python loads."""
