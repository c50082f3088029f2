steps:
  march: "{{ who }} has gone {{ plural(miles, 'mile', 'miles') }}."
  drink: A mouthful of water.
  dry: "{{ who }} has no water."
  omen: "The omen is {{ omen }}."
  one-way: Lead or follow.
  no-water: "No water is left to {{ drivers | list }}."
labels:
  beast: Beast
  water: Water
  water-hint: One mouthful is worth two miles.
  play-march: A march
  mild: Mild
aliases:
  water: [Skin]
