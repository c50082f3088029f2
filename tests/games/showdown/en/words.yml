steps:
  shoot: "{{ who }} shoots a {{ best }}."
  deal: "The best card is worth {{ best }}."
labels:
  wanted-hint: There is a price on their head.
