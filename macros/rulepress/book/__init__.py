"""Read Markdown pages, with the rules, examples, claims and macros that they hold."""
