game: superclique
name: Yara
short: Yara
gender: f
abilities:
  - name: {en: Ball lightning, fr: Foudre en boule}
    dice: 3
    kind: attack
  - name: {en: Turbo bike, fr: Vélo turbo}
    dice: 2
    kind: equipment
  - name: {en: Static cling, fr: Électricité statique}
    dice: 1
    kind: power
tricks:
  reroll: {en: Turns it off and on again, fr: Éteint puis rallume}
  five: {en: Her hair stands on end, fr: Ses cheveux se dressent}
  effect_two: {en: Blacks out the whole street, fr: Fait disjoncter le quartier}
notes: {en: 'A bike courier, faster than lightning and still late for every game. Invented for this book.', fr: 'Coursière à vélo, plus rapide que la foudre et pourtant en retard à chaque partie. Inventée pour ce livre.'}
