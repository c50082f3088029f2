title: {en: Wares, fr: Marchandises}
die: d100
columns: {roll: d100, name: {en: Ware, fr: Marchandise}}
rows:
  - {roll: 10-, name: {en: Salt, fr: Sel}, price: 1}
  - {roll: 11-50, name: {en: Silk, fr: Soie}, price: 5}
  - {roll: 51-00, name: {en: Dates, fr: Dattes}, price: 2}
