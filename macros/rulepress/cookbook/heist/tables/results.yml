title: How it goes
die: 2d6
columns: {roll: 2d6, result: Result, alarm: Alarm}
rows:
  - {roll: 6-, result: Spotted, alarm: 2, loot: 0}
  - {roll: 7-9, result: A noisy success, alarm: 1, loot: 1}
  - {roll: 10+, result: Clean work, alarm: 0, loot: 1}
