title: {en: Kinds of ability, fr: Types de Capacité}
die: d6
columns:
  roll: {en: Die, fr: Dé}
  name: {en: Kind, fr: Type}
  meaning: {en: What it is, fr: De quoi il s’agit}
rows:  # the builder names a random hero’s abilities after the `ideas`
  - roll: 1
    kind: attribute
    name: {en: Attribute, fr: Attribut}
    meaning: {en: A superhuman characteristic, fr: Un trait surhumain}
    ideas:
      - {en: Iron stomach, fr: Estomac d’acier}
      - {en: Legs of a kangaroo, fr: Jambes de kangourou}
      - {en: Enormous brain, fr: Cerveau énorme}
  - roll: 2
    kind: power
    name: {en: Power, fr: Superpouvoir}
    meaning: {en: A superpower, fr: Un don hors du commun}
    ideas:
      - {en: Walks through walls, fr: Passe-muraille}
      - {en: Shrinking, fr: Rétrécissement}
      - {en: Talks to pigeons, fr: Parle aux pigeons}
  - roll: 3
    kind: attack
    name: {en: Attack, fr: Attaque}
    meaning: {en: A way to hit hard, fr: De quoi frapper fort}
    ideas:
      - {en: Laser eyes, fr: Yeux laser}
      - {en: Sonic sneeze, fr: Éternuement sonique}
      - {en: Flying slipper, fr: Pantoufle volante}
  - roll: 4
    kind: equipment
    name: {en: Equipment, fr: Équipement}
    meaning: {en: A gadget or a vehicle, fr: Un gadget ou un véhicule}
    ideas:
      - {en: Rocket skates, fr: Patins à réaction}
      - {en: Bottomless bag, fr: Sac sans fond}
      - {en: Armoured umbrella, fr: Parapluie blindé}
  - roll: 5
    kind: control
    name: {en: Control, fr: Contrôle}
    meaning: {en: Over an element or substance, fr: Sur un élément ou une matière}
    ideas:
      - {en: Coffee control, fr: Maîtrise du café}
      - {en: Fog control, fr: Maîtrise du brouillard}
      - {en: Sticky-tape control, fr: Maîtrise du ruban adhésif}
  - roll: 6
    kind: skill
    name: {en: Skill, fr: Super-compétence}
    meaning: {en: A super-skill, fr: Un savoir-faire sans égal}
    ideas:
      - {en: Master of disguise, fr: As du déguisement}
      - {en: Parallel parking, fr: Créneau parfait}
      - {en: Rules lawyer, fr: Avocat des règles}
