die: d6
columns: {roll: Roll, prize: Prize}
rows:
  - {roll: 1-4, prize: A ribbon}
  - {roll: 5-6, prize: A crêpe}
