title: {en: Ideas for a hero, fr: Des idées de héros}
die: d6
columns:
  roll: {en: Die, fr: Dé}
  strength: {en: Strength, fr: Force}
  weakness: {en: Weakness, fr: Faiblesse}
  power: {en: Power, fr: Pouvoir}
  relation: Relation
rows:
  - roll: 1
    strength: {en: Nerves of steel, fr: Nerfs d’acier}
    weakness: {en: Fear of heights, fr: Vertige}
    power: {en: Invisibility, fr: Invisibilité}
    relation: {en: A kid sister, fr: Une petite sœur}
  - roll: 2
    strength: {en: Never forgets, fr: Mémoire d’éléphant}
    weakness: {en: Big mouth, fr: Langue trop pendue}
    power: {en: Frost, fr: Givre}
    relation: {en: An old flame, fr: Un amour de jeunesse}
  - roll: 3
    strength: {en: Winning smile, fr: Sourire désarmant}
    weakness: {en: Two left feet, fr: Deux mains gauches}
    power: {en: Super speed, fr: Super-vitesse}
    relation: {en: The boss, fr: La patronne}
  - roll: 4
    strength: {en: Street smart, fr: École de la rue}
    weakness: {en: Always broke, fr: Toujours à sec}
    power: {en: Telekinesis, fr: Télékinésie}
    relation: {en: A flatmate, fr: Un colocataire}
  - roll: 5
    strength: {en: Eagle eye, fr: Œil de lynx}
    weakness: {en: Holds a grudge, fr: Rancune tenace}
    power: {en: Elastic body, fr: Corps élastique}
    relation: {en: A mentor, fr: Un mentor}
  - roll: 6
    strength: {en: Iron constitution, fr: Santé de fer}
    weakness: {en: Soft touch, fr: Cœur d’artichaut}
    power: {en: Weather control, fr: Contrôle du climat}
    relation: {en: A childhood friend, fr: Une amie d’enfance}
