name: Felicia Grey
short: Felicia
gender: f
alias: Marvelous Girl
occupation: {en: Prosecutor, fr: Avocate de l’accusation}
role: hero
muscle: 2
cervelle: 2
coeur: 2
strengths:
  - {en: Eloquent, fr: Éloquente}
  - {en: Knows the file, fr: Connaît le dossier}
  - {en: Never lets go, fr: Ne lâche rien}
weaknesses:
  - {en: Not human, fr: Non humaine}
  - {en: Cannot lie, fr: Ne sait pas mentir}
  - {en: Overworked, fr: Surmenée}
powers:
  - {name: {en: Starlight, fr: Feu stellaire}, intensity: 2, puissance: 2}
  - {name: {en: Flight, fr: Vol}, intensity: 1, puissance: 2}
  - {name: {en: Piercing gaze, fr: Regard perçant}, intensity: 1, puissance: 1}
relations:
  - {name: {en: Amaro the clerk, fr: Amaro le greffier}, intensity: 2, kind: work, knows: civilian}
bonte: 1
notes:
  en: Éric Blaise’s heroine. Her names, job, Heart 2 and not being human are published; we invented the rest.
  fr: L’héroïne d’Éric Blaise. Noms, métier, Cœur 2 et nature non humaine sont publiés ; nous avons inventé le reste.
