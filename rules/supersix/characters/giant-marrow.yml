audience: gm
name: {en: The Giant Marrow, fr: La Courge géante}
short: {en: Marrow, fr: Courge}
gender: f
occupation: {en: Prize vegetable, fr: Légume de concours}
role: major
gauge: 8
muscle: 3
cervelle: 1
coeur: 1
strengths:
  - {en: Thick rind, fr: Écorce épaisse}
weaknesses:
  - {en: Cannot abide a draught, fr: Craint les courants d’air}
powers:
  - {name: {en: Tendrils, fr: Vrilles}, intensity: 1, puissance: 2}
notes:
  en: Our invention. Twelve tonnes, and raised by hand. It only wants Daddy to be proud.
  fr: De notre invention. Douze tonnes, élevée au biberon. Elle veut juste que papa soit fier.
