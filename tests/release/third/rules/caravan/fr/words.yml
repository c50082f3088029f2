steps:
  march: "{{ who }} a fait {{ plural(miles, 'lieue', 'lieues') }}."
  drink: Une gorgée d’eau.
  dry: "{{ who }} n’a plus d’eau."
  omen: "Le présage : {{ omen }}."
  one-way: Menez ou suivez.
  no-water: "Plus d’eau pour {{ drivers | list }}."
labels:
  beast: Monture
  water: Eau
  water-hint: Une gorgée vaut deux lieues.
  play-march: Une marche
  mild: Doux
aliases:
  water: [Outre]
