name: Odile Kervella
short: Odile
gender: f
alias: {en: Wrecking Belle, fr: Miss Parpaing}
occupation: {en: Crane driver, fr: Grutière}
role: hero
muscle: 3
cervelle: 1
coeur: 2
strengths:
  - {en: Head for heights, fr: Jamais le vertige}
  - {en: Stubborn, fr: Têtue}
  - {en: Foghorn voice, fr: Voix de stentor}
weaknesses:
  - {en: Heavy-handed, fr: Brise-tout}
  - {en: Short fuse, fr: Soupe au lait}
  - {en: Sinks like a brick, fr: Coule à pic}
powers:
  - {name: {en: Concrete fists, fr: Poings de béton}, intensity: 2, puissance: 1}
  - {name: {en: Tremor, fr: Secousse}, intensity: 1, puissance: 3}
  - {name: {en: Stone skin, fr: Peau de pierre}, intensity: 1, puissance: 1}
relations:
  - {name: {en: Granny Rose, fr: Mamie Rose}, intensity: 3, kind: family, knows: both}
bonte: 1
notes:
  en: Our invention. Turns to living concrete, and rebuilds on Monday what she flattened on Saturday.
  fr: De notre invention. Se change en béton vivant, et rebâtit le lundi ce qu’elle a rasé le samedi.
