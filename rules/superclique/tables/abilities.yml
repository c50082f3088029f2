title: {en: Kinds of ability, fr: Types de Capacité}
die: d6
columns:
  roll: {en: Die, fr: Dé}
  name: {en: Kind, fr: Type}
  meaning: {en: What it is, fr: De quoi il s’agit}
rows:
  - roll: 1
    kind: attribute
    name: {en: Attribute, fr: Attribut}
    meaning: {en: A superhuman characteristic, fr: Un trait surhumain}
  - roll: 2
    kind: power
    name: {en: Power, fr: Superpouvoir}
    meaning: {en: A superpower, fr: Un don hors du commun}
  - roll: 3
    kind: attack
    name: {en: Attack, fr: Attaque}
    meaning: {en: A way to hit hard, fr: De quoi frapper fort}
  - roll: 4
    kind: equipment
    name: {en: Equipment, fr: Équipement}
    meaning: {en: A gadget or a vehicle, fr: Un gadget ou un véhicule}
  - roll: 5
    kind: control
    name: {en: Control, fr: Contrôle}
    meaning: {en: Over an element or substance, fr: Sur un élément ou une matière}
  - roll: 6
    kind: skill
    name: {en: Skill, fr: Super-compétence}
    meaning: {en: A super-skill, fr: Un savoir-faire sans égal}
