name: {en: Captain Crumb, fr: Capitaine Miette}
short: {en: Crumb, fr: Miette}
gender: m
abilities:
  - name: {en: Baguette of justice, fr: Baguette de justice}
    dice: 3
    kind: attack
  - name: {en: Baker’s arms, fr: Bras de boulanger}
    dice: 2
    kind: attribute
  - name: {en: Flour cloud, fr: Nuage de farine}
    dice: 1
    kind: control
tricks:
  reroll: {en: Brings out a second batch, fr: Sort une deuxième fournée}
  five: {en: Rolls up his sleeves, fr: Retrousse ses manches}
  effect_two: {en: Rises to twice his size, fr: Lève et double de volume}
notes:
  en: A baker with a heart of gold. Brings the snacks, falls asleep by nine. Invented for this book.
  fr: Boulanger au cœur d’or. Apporte le goûter, pique du nez à neuf heures. Inventé pour ce livre.
