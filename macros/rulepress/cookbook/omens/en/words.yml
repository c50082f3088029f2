steps:
  hand: You draw three cards.
  fate: "Fate turns its card: the omen is {{ omen }}."
