title: {en: Water, fr: Eau}
die: river
columns: {roll: d10, name: {en: Water, fr: Eau}}
rows:
  - {roll: 1-7, name: {en: Still, fr: Dormante}, drift: 0}
  - {roll: 8-10, name: {en: Rough, fr: Agitée}, drift: 2}
