name: {en: Paperjam, fr: Bourrator}
short: {en: Paperjam, fr: Bourrator}
gender: m
role: villain
toughness: 2
abilities:
  - name: {en: Toner blast, fr: Jet de toner}
    dice: 2
    kind: attack
  - name: {en: Error message, fr: Message d’erreur}
    dice: 1
    kind: power
notes:
  en: A photocopier who was kicked once too often. Need more henchmen? He makes copies. Invented for this book.
  fr: Un photocopieur qui a reçu le coup de pied de trop. Besoin d’autres sbires ? Il se duplique. Inventé pour ce livre.
