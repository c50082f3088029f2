title: Showdown
languages: [en]
theme: classic
decks:
  poker: {standard: true}
