title: Lantern
tagline: How deep can you go before the oil runs out?
version: 0.1
languages: [en]
theme: classic
accent: "#9a4a00"

settings:
  target: 5

odds:
  way:
    title: Finding the way
    by: {nerve: Nerve}
    chances: {chance: Chance}
