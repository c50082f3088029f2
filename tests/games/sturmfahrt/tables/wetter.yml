title: Das Wetter
die: wetter
columns: {wurf: W10, name: Wetter, meilen: Meilen}
rows:
  - {wurf: 1-3, name: Flaute, meilen: 0}
  - {wurf: 4-9, name: Brise, meilen: 3}
  - {wurf: 10, name: Sturm, meilen: 6}
