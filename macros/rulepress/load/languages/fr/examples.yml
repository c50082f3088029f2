book:
  "yes": oui
  "no": non
  rule: Règle
  ruling: Notre arbitrage
  first-hand: "Source :"
  second-hand: "Source indirecte :"
  is-second-hand: source indirecte
  shown-in: "En exemple :"
  more-examples: '{{ plural(count, "autre exemple", "autres exemples") }}'
  permalink: Lien permanent vers cette règle
  setting: "{{ title }} : {{ value }}"
  in-force: Lecture en vigueur ({{ reading }})
  not-in-force: Autre lecture, non retenue ({{ reading }})
  dormant: Ne s’applique pas
  house-rules: Règles maison
  version: Version {{ version }}
  gm-edition: Réservé au MJ
  example: Exemple
  excerpt: Extrait de l’exemple
  round: Tour {{ number }}
  refused: Interdit !
  checked: Vérifié par le moteur
  checked-means: Le moteur du jeu a rejoué cet exemple à la fabrication du livre, et trouvé le même résultat. En voici la source.
  die: dé montrant {{ face }}
  sided-die: d{{ sides }} montrant {{ face }}
  was: auparavant {{ face }}
  from-to: de {{ before }} à {{ after }}
  boxes: '{{ plural(ticked, "case cochée", "cases cochées") }} sur {{ size }}'
  ticks: '{{ plural(ticked, "trait", "traits") }} sur {{ size }}'
  track: à {{ value }}, sur une échelle de {{ low }} à {{ high }}
  clock: '{{ plural(filled, "segment rempli", "segments remplis") }} sur {{ size }}'
  card: "{{ rank }} de {{ suit }}"
  joker: Joker
  rank-11: valet
  rank-12: dame
  rank-13: roi
  rank-14: as
  suit-clubs: trèfle
  suit-diamonds: carreau
  suit-hearts: cœur
  suit-spades: pique
  rule-rolls: >-
    {% if faces %}{% if who %}{{ who }} obtient{% else %}Le jet donne{% endif %} {{ faces }}{% else %}Aucun dé n’est lancé{% endif
    %}{% for name, value in inputs %}{{ " (" if loop.first else ", " }}{{ name | label }} : {{ value | label }}{{ ")" if loop.last else "" }}{% endfor %}.
  rule-gives: Le résultat est {{ result }}.{% for words in told %} « {{ words }} »{% endfor %}
  rule-lacks: Choisissez un personnage qui a toutes les valeurs de ce jet.
  odds-result: Résultat
  odds-chance: Probabilité
  roll-table: Lancer
  roll-table-named: "Lancer sur la table {{ title }}"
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
  play-now: Jouer
  print: Imprimer
