title: Squares
columns: {name: Square, audience: Crowd}
rows:
  - {name: Harbour, audience: Sailors}
  - {name: Market, audience: Farmers}
