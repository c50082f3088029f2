title: {en: Tracks, fr: Traces}
die: 2d6
columns: {roll: 2d6, what: {en: What, fr: Quoi}}
rows:
  - {roll: "2, 3", what: "*Jackals*"}
  - {roll: 4+, what: Wind}
