title: Omens
languages: [en]
theme: classic
decks:
  fate: {standard: true, jokers: 2}
