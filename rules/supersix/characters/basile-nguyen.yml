name: Basile Nguyen
short: Basile
gender: m
alias: {en: Nightlight, fr: Veilleuse}
occupation: {en: Night nurse, fr: Infirmier de nuit}
role: hero
muscle: 2
cervelle: 1
coeur: 3
strengths:
  - {en: Good listener, fr: Sait écouter}
  - {en: Steady hands, fr: Main sûre}
  - {en: Seen it all, fr: En a vu d’autres}
weaknesses:
  - {en: Short of sleep, fr: Manque de sommeil}
  - {en: Too trusting, fr: Trop confiant}
  - {en: Glows in the dark, fr: Luit dans le noir}
powers:
  - {name: {en: Halo, fr: Halo}, intensity: 2, puissance: 2}
  - {name: {en: Lullaby, fr: Berceuse}, intensity: 1, puissance: 2}
  - {name: {en: Night eyes, fr: Yeux de chat}, intensity: 1, puissance: 1}
relations:
  - {name: {en: Little Lou, fr: La petite Lou}, intensity: 3, kind: family, knows: civilian}
bonte: 1
notes:
  en: Our invention. Shines softly, and has talked more villains to sleep than he has ever punched.
  fr: De notre invention. Brille doucement, et a endormi plus de vilains qu’il n’en a jamais frappé.
