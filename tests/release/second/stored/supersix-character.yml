game: supersix
name: Zara
muscle: 2
cervelle: 2
coeur: 2
strengths:
  - {en: Eagle eye, fr: Œil de lynx}
  - {en: Nerves of steel, fr: Nerfs d’acier}
  - {en: Iron constitution, fr: Santé de fer}
weaknesses:
  - {en: Soft touch, fr: Cœur d’artichaut}
  - {en: Always broke, fr: Toujours à sec}
  - {en: Holds a grudge, fr: Rancune tenace}
powers:
  - name: {en: Frost, fr: Givre}
    intensity: 2
    puissance: 2
  - name: {en: Telekinesis, fr: Télékinésie}
    intensity: 1
    puissance: 2
  - name: {en: Elastic body, fr: Corps élastique}
    intensity: 1
    puissance: 1
relations:
  - name: {en: The boss, fr: La patronne}
    intensity: 3
bonte: 1
