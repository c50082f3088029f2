game: supersix
name: Yara
short: Yara
gender: m
occupation: {en: Medical examiner, fr: Médecin légiste}
role: minor
muscle: 1
cervelle: 2
coeur: 1
strengths:
  - {en: Medical jargon, fr: Jargon médical}
weaknesses:
  - {en: Guilty conscience, fr: Mauvaise conscience}
notes: {en: 'Éric Blaise’s reluctant witness. His name, job, Heart 1 and two boxes are published; we invented the rest.', fr: 'Le témoin réticent d’Éric Blaise. Nom, métier, Cœur 1 et deux cases sont publiés ; nous avons inventé le reste.'}
