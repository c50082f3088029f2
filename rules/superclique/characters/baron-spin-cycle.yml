audience: gm
name: {en: Baron Spin-Cycle, fr: Baron Essorage}
short: {en: Spin-Cycle, fr: Essorage}
gender: m
role: villain
toughness: 7
abilities:
  - name: {en: Final spin, fr: Essorage final}
    dice: 5
    kind: attack
    uses: 2
  - name: {en: Suds, fr: Mousse}
    dice: 2
    kind: control
    tricks: [five]
tricks:
  reroll: {en: Adds an extra rinse, fr: Ajoute un rinçage}
  five: {en: Foams at the door, fr: Écume par le hublot}
notes:
  en: A washing machine with a monocle, sick of being blamed for lost socks. Invented for this book.
  fr: Un lave-linge à monocle, las qu’on l’accuse de perdre les chaussettes. Inventé pour ce livre.
