title: {en: Kites, fr: Cerfs-volants}
languages: [en, fr]
settings:
  score: {choices: [add-up, best-die]}
  head-start: 0
dice:
  wind: [calm, light breeze, gale]
sources:
  notes: {title: Notes}
odds:
  toss:
    title: Height of a toss
    by: {height: Height}
    chances: {chance: Chance}
