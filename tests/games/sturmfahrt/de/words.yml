steps:
  wetter: "Heute gibt es {{ wetter }}."
  wind: "Das Boot schafft {{ plural(meilen, 'Meile', 'Meilen') }}."
labels:
  ladung: Ladung an Bord
book:
  rule: Regel
  example: Beispiel
  round: Tag {{ number }}
numbers: {eins: 1, zwei: 2, zehn: 10}
