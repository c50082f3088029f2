"""What `rulepress new` copies: the files of a project, and a tiny game to put in it."""
