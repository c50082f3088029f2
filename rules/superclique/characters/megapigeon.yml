name: {en: Megapigeon, fr: Mégapigeon}
short: {en: Megapigeon, fr: Mégapigeon}
gender: m
role: villain
toughness: 6
abilities:
  - name: {en: Nosedive, fr: Piqué}
    dice: 4
    kind: attack
  - name: {en: Wingbeat, fr: Coup d’aile}
    dice: 2
    kind: attribute
tricks:
  effect_two: {en: Coos until the windows crack, fr: Roucoule à fendre les vitres}
notes:
  en: The size of a bus, and sure that you have bread. Invented for this book.
  fr: Gros comme un bus, et persuadé que vous avez du pain. Inventé pour ce livre.
