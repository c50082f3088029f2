title: {en: Marsh, fr: Marais}
languages: [en, fr]
settings:
  target: 10
character:
  grit: 0..3
  wits: 0..3
  calling: {choices: [scout, healer]}
  gear: list
  motto: text
  breath: {formula: 3 + 2 * grit}
