"""Rules as documentation for tabletop games. The public Python surface is `rulepress.game`."""
