name: {en: Doctor Mildew, fr: Docteur Mildiou}
short: {en: Mildew, fr: Mildiou}
gender: m
occupation: {en: Disgraced botanist, fr: Botaniste déchu}
role: major
muscle: 2
cervelle: 3
coeur: 1
strengths:
  - {en: Patient as mould, fr: Patient comme la mousse}
  - {en: Has a plan B, fr: A un plan B}
weaknesses:
  - {en: Monologues, fr: Monologue}
  - {en: Hates daylight, fr: Fuit le soleil}
powers:
  - {name: {en: Strangling vines, fr: Lianes}, intensity: 2, puissance: 2}
  - {name: {en: Dizzy spores, fr: Spores}, intensity: 1, puissance: 3}
vilenie: 3
notes:
  en: Our invention. Came second at the flower show. The whole city will be compost.
  fr: De notre invention. Arrivé deuxième au concours floral. Toute la ville finira en compost.
