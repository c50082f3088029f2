name: Sami Okoro
short: Sami
gender: m
alias: {en: Short Circuit, fr: Court-Jus}
occupation: {en: Phone repairer, fr: Réparateur de téléphones}
role: hero
muscle: 1
cervelle: 3
coeur: 2
strengths:
  - {en: Tinkerer, fr: Bricoleur}
  - {en: Quick on his feet, fr: Vif comme l’éclair}
  - {en: Knows everyone, fr: Connaît tout le monde}
weaknesses:
  - {en: Show-off, fr: Frimeur}
  - {en: Hates the damp, fr: Craint l’humidité}
  - {en: Always late, fr: Toujours en retard}
powers:
  - {name: {en: Live wire, fr: Châtaigne}, intensity: 3, puissance: 1}
  - {name: {en: Machine talk, fr: Parle aux machines}, intensity: 1, puissance: 2}
  - {name: {en: Magnet, fr: Aimant}, intensity: 1, puissance: 1}
relations:
  - {name: Inès, intensity: 2, kind: love, knows: civilian}
  - {name: {en: Old Gus, fr: Gus}, intensity: 1, kind: friendship, knows: costume}
bonte: 1
notes:
  en: Our invention. Swallowed a lightning bolt and has not sat still since. Toasters confide in him.
  fr: De notre invention. A avalé la foudre et ne tient plus en place. Les grille-pain lui font des confidences.
