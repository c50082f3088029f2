book:
  "yes": oui
  "no": non
  rule: Règle
  ruling: Notre arbitrage
  first-hand: "D’après l’auteur :"
  second-hand: "Source indirecte :"
  is-second-hand: source indirecte
  shown-in: "En exemple :"
  more-examples: '{{ plural(count, "autre exemple", "autres exemples") }}'
  permalink: Lien permanent vers cette règle
  setting: "{{ title }} : {{ value }}"
  in-force: Lecture en vigueur ({{ reading }})
  not-in-force: Autre lecture, non retenue ({{ reading }})
  house-rules: Règles maison
  version: Version {{ version }}
  example: Exemple
  excerpt: Extrait de l’exemple
  round: Tour {{ number }}
  refused: Interdit !
  checked: Vérifié par le moteur
  checked-means: Le moteur du jeu a rejoué cet exemple à la fabrication du livre, et trouvé le même résultat. En voici la source.
  die: dé montrant {{ face }}
  was: auparavant {{ face }}
  from-to: de {{ before }} à {{ after }}
  boxes: '{{ plural(ticked, "case cochée", "cases cochées") }} sur {{ size }}'
  mark-kept: gardé
  mark-beaten: battu
  mark-tied: égalité
  mark-left-over: en plus
  mark-rerolled: relancé
  mark-raised: augmenté
  mark-changed: changé
  mark-aside: mis à part
  mark-hit: compte
  mark-miss: raté
  mark-chained: dé gagné
  odds: Probabilités
  quick-reference: Aide de jeu
  other-rules: Règles
  sheet: Fiche de personnage
  a4: A4
  letter: Letter
  learn: Apprendre
  look-up: Consulter
  print: Imprimer
