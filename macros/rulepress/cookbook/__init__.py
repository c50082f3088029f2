"""The tiny games of the manual's cookbook. `rulepress new DIR --from NAME` copies one."""
