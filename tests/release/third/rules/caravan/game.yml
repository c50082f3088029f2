title: {en: Caravan, fr: La Caravane}
languages: [en, fr]
credits: A game written to hold a release still.
imprint: Held still.
theme: classic
style: style.css
cover: dunes.svg
time_limit: {example: 20, odds: 200}
settings:
  sun: {title: {en: Sun, fr: Soleil}, choices: [mild, harsh], value: mild}
dice:
  fate: ["-", "0", "+"]
decks:
  road: {standard: true, jokers: 1}
  omens: [The Well, The Crow, The Crow]
odds:
  draw:
    title: One card
    by: {deck: Deck}
    chances: {top: The first card}
print:
  documents: [reference, cards, booklet, sheet]
  papers: [letter]
  columns: 2
  contents: 1
  index: true
  bleed: 2.5
  card: tarot
reference:
  - {title: A day, flow: true, rules: [march, thirst], repeat: march}
  - {title: At night, rules: [omen], example: first-night, only: [omen]}
cards:
  - {table: wares}
play_cards:
  - {title: Drink, icon: flask, rules: [thirst], copies: 2}
