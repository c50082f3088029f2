name: {en: Lady Monday, fr: Lady Lundi}
short: {en: Lady Monday, fr: Lady Lundi}
gender: f
role: villain
toughness: 4
abilities:
  - name: {en: Alarm-clock ray, fr: Rayon réveille-matin}
    dice: 3
    kind: attack
  - name: {en: Endless meeting, fr: Réunion sans fin}
    dice: 2
    kind: power
tricks:
  reroll: {en: Reschedules, fr: Décale le rendez-vous}
  five: {en: Copies in your boss, fr: Met votre chef en copie}
notes:
  en: Means to abolish the weekend, and has the slides to prove it works. Invented for this book.
  fr: Veut abolir le week-end, diaporama à l’appui. Inventée pour ce livre.
