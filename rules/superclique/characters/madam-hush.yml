name: {en: Madam Hush, fr: Madame Chut}
short: {en: Hush, fr: Madame Chut}
gender: f
abilities:
  - name: {en: Utter silence, fr: Silence absolu}
    dice: 3
    kind: control
  - name: {en: Book trolley, fr: Chariot à livres}
    dice: 2
    kind: equipment
  - name: {en: Speed reading, fr: Lecture rapide}
    dice: 1
    kind: skill
tricks:
  reroll: {en: Checks the errata, fr: Consulte les errata}
  five: {en: Peers over her glasses, fr: Regarde par-dessus ses lunettes}
  effect_two: {en: Brings down the date stamp, fr: Abat son tampon dateur}
notes:
  en: A librarian, and the only one of the group who has read the rules. Invented for this book.
  fr: Bibliothécaire, et la seule du groupe à avoir lu les règles. Inventée pour ce livre.
