title: {en: Ferry, fr: Le Bac}
tagline: {en: Cross before dark., fr: Traversez avant la nuit.}
version: 1.2
languages: [en, fr]
accent: "#1d5c7a"
pages: [index, more]
credits: A game written to hold a release still.
sources:
  notes: {title: The first notes, url: "https://example.org/notes"}
  talk: {title: Hearsay, second_hand: true}
settings:
  width: 9
  current: {title: Current, choices: [slow, fast], value: slow}
  fare: {title: Fare, range: 1-6, standard: 2, value: 2}
dice:
  river: 10
  omen: ["-", "0", "+"]
odds:
  stroke:
    title: One stroke
    by: {arms: Arms}
    chances: {six: A six}
    averages: {mean: Mean}
    bars: [six]
reference:
  - {title: Crossing, flow: true, rules: [row, drift]}
cards:
  - {title: On the water, rules: [row, drift]}
play_cards:
  - {title: Row, icon: bolt, rules: [row], copies: 2}
