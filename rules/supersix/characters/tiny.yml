name: {en: Tiny, fr: Moustique}
gender: m
occupation: {en: Hired muscle, fr: Homme de main}
role: minor
muscle: 2
cervelle: 1
coeur: 1
strengths:
  - {en: Fills a doorway, fr: Armoire à glace}
weaknesses:
  - {en: Paid by the hour, fr: Payé à l’heure}
notes:
  en: Our invention. Works for every villain in town. If you need more, he has cousins.
  fr: De notre invention. Travaille pour tous les vilains de la ville. S’il en faut d’autres, il a des cousins.
