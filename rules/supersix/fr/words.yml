steps:
  roll: >-
    En {{ domain | label }}, {{ "le dé" if faces | length == 1 else "les dés" }} {{ elide("de", who) }}
    {{ "affiche" if faces | length == 1 else "affichent" }} {{ faces | list }}.
  strength: >-
    {{ who }} fait jouer sa force « {{ trait }} » et relance le {{ old }} :
    {% if new == old %}encore {{ new }}.{% elif new > old %}c’est un {{ new }}.{% else %}c’est un {{ new }}, et il faut le garder.{% endif %}
  weakness: >-
    Le MJ fait jouer la faiblesse « {{ trait }} » {{ elide("de", who) }} et relance le {{ old }} :
    {% if new == old %}encore {{ new }}.{% elif new < old %}c’est un {{ new }}.{% else %}c’est un {{ new }}, tant pis pour le MJ.{% endif %}
  no-such-trait: >-
    Pas de relance : au début du tour, {{ who }} n’avait ni force ni faiblesse nommée « {{ trait }} ».
  trait-twice: >-
    Pas de seconde relance : « {{ trait }} » a déjà servi pour ce jet {{ elide("de", who) }}.
  power-fails: >-
    Le dé de pouvoir donne 1. « {{ power }} » fait long feu, et la main {{ elide("de", who) }} ne change pas.
  power-works: >-
    Le pouvoir « {{ power.name }} » {{ elide("de", who) }} fonctionne. Avec +{{ power.intensity }}, sa main passe à {{ after | list }}.
    {% if die == 6 %}Le 6 du dé de pouvoir offre un effet en prime !{% endif %}
  relation-helps: >-
    {{ who }} pense {{ elide("à", relation) }} et fait 6 ! Son meilleur dé gagne +{{ intensity }} et passe à {{ highest }}.
  relation-wanes: >-
    {{ who }} pense {{ elide("à", relation) }}, mais fait {{ die }}. Pas de bonus, et l’intensité de la relation tombe à {{ intensity }}.
  relation-spent: >-
    {{ who }} ne peut plus compter sur {{ relation }} : l’intensité de cette relation est à 0.
  action: >-
    {% if difficulty %}Le meilleur dé {{ elide("de", who) }}, {{ highest }}, moins {{ difficulty }} de difficulté, donne un score de {{ score | string | replace("-", "−") }}.
    {% else %}Le meilleur dé {{ elide("de", who) }} donne le score : {{ score }}.{% endif %}
    {% if result == "yes-and" %}C’est réussi, et mieux que prévu !{% elif result == "yes" %}C’est réussi.{% else %}C’est raté, et ça se complique.{% endif %}
  nature: >-
    C’est un conflit {{ nature | label | lower }} : tous les jets se feront en {{ domain | label }}.
  goals: >-
    {% if speakers | length > 1 %}{{ speakers | list }} annoncent leurs objectifs.
    {% else %}{{ speakers | list }} annonce son objectif.{% endif %}
  groups: >-
    {{ everyone | list }} prennent part au conflit. Le dernier camp en lice l’emporte.
  postures: >-
    {% for attacker, target in attacks %}{{ attacker }} attaque {{ target }}{{ "." if loop.last else " ;" }} {% endfor %}
    {% if defenders %}{{ defenders | list }} {{ plural(defenders | length, "se défend", "se défendent", number=false) }}.{% endif %}
  compare: >-
    {{ who }} {% if kept %}garde {{ plural(kept, "dé", "dés") }}{% else %}ne garde aucun dé{% endif %}
    {%- if not answers %} contre {{ target }}, qui attaque quelqu’un d’autre.
    {%- elif target_kept %} ; {{ target }} en garde {{ target_kept }}.
    {%- elif kept %} ; {{ target }} n’en garde aucun.
    {%- else %}, {{ target }} non plus.{% endif %}
    {% if tied %}{{ plural(tied, "égalité est écartée", "égalités sont écartées") }}.{% endif %}
  surplus: >-
    {{ who }} a {{ plural(dice, "dé supplémentaire", "dés supplémentaires") }}, soit {{ plural(boxes, "case", "cases") }}
    en {{ "défense" if defending else "attaque" }}.
  gauge: >-
    {% if not taken %}{{ who }} {{ "tient bon" if defending else "s’en tire bien" }} : aucune case à cocher.
    {% else %}{{ who }} coche {{ plural(taken, "case", "cases") }}
    {%- set excess = blows | map(attribute=1) | sum > taken %}
    {%- if blows | length > 1 and not excess %}
    ({% for attacker, boxes in blows %}{{ boxes or "aucune" }} à cause {{ elide("de", attacker) }}{{ "" if loop.last else ", " }}{% endfor %})
    {%- endif %}. {% if left %}Il lui en reste {{ left }}.{% else %}Sa jauge est pleine !{% endif %}
    {% if excess %}Le reste est perdu.{% endif %}{% endif %}
  weakened: >-
    {{ who }} arrive à {{ "sa dernière case" if left == 1 else "ses deux dernières cases" }} et reçoit une faiblesse
    temporaire{% if name %} : « {{ name }} »{% endif %}.
  ready: >-
    {{ still_in | list }} sont en place pour le premier tour.
  ongoing: >-
    Rien n’est joué : {{ still_in | list }} sont toujours en lice.
  won: >-
    {{ still_in | list }} {{ plural(still_in | length, "remporte", "remportent", number=false) }} le conflit.
    {% if goals %}{{ plural(goals | length, "Objectif atteint", "Objectifs atteints", number=false) }} :
    {% for goal in goals %}« {{ goal }} »{{ "." if loop.last else "," }} {% endfor %}{% endif %}
  draw: >-
    Les dernières jauges se remplissent au même tour. Il ne reste personne pour l’emporter.
  already-over: >-
    Le conflit est terminé : il n’y a pas de tour suivant.
  mover-is-out: >-
    La jauge {{ elide("de", who) }} est pleine : plus question d’agir dans ce conflit.
  target-is-out: >-
    {{ who }} ne peut pas attaquer {{ target }}, qui est déjà hors jeu.

  # Conseils, et ce que l’atelier et la table n’acceptent pas
  no-sides: >-
    Il ne reste que {{ heroes | list }}, et personne n’a de camp : ces héros s’affrontent donc encore. Donnez-leur le même
    camp (`side`).
  one-side: Un conflit demande deux camps. Ajoutez un adversaire, ou changez quelqu’un de camp.
  no-move: Chaque personnage encore en lice doit attaquer ou se défendre.
  one-posture: Choisissez entre attaquer et vous défendre.
  self-attack: On ne s’attaque pas soi-même. Choisissez une autre cible.
  defender-inflicts: Seule une attaque peut infliger une faiblesse.
  no-such-die: Aucun dé de cette main ne montre cette face. Choisissez un dé qui a été lancé.

labels:
  # Panels
  physical: Physique
  mental: Mental
  social: Social
  attack: Attaque
  defend: Défense
  out: Hors jeu
  still-in: En lice
  alone: En solo
  highest-die: Meilleur dé
  temporary-weakness: Faiblesse temporaire
  no-and: Non, et…
  "yes": Oui !
  yes-and: Oui, et…
  ready: En garde !
  ongoing: À suivre…
  won: Victoire !
  draw: Match nul !
  # Settings
  per-action: Une case en tout
  per-die: Une case par dé
  # Character sheets
  name: Nom
  short: Nom court
  gender: Genre
  f: Féminin
  m: Masculin
  alias: Alias
  occupation: Métier
  player: Joueur ou joueuse
  role: Rôle
  hero: Héros ou héroïne
  major: Personnage majeur
  minor: Personnage mineur
  gauge: Jauge d’état
  boxes: Cases
  muscle: Muscle
  cervelle: Cervelle
  coeur: Cœur
  strengths: Forces
  weaknesses: Faiblesses
  powers: Pouvoirs
  intensity: Intensité
  puissance: Puissance
  note: Note
  relations: Relations
  kind: Type
  love: Amour
  work: Travail
  friendship: Amitié
  family: Famille
  knows: Connaît
  civilian: Le civil
  costume: Le costume
  both: Les deux identités
  bonte: Bonté
  vilenie: Vilenie
  notes: Notes
  goal: Objectif
  side: Camp
  hero-f: Héroïne
  hero-m: Héros
  gauge-hint: Laissez vide pour 4 cases, ou 2 pour un personnage mineur.
  puissance-hint: Le nombre de dés qui profitent du bonus dans un conflit.
  # Scènes et tours de jeu
  action: Action
  conflict: Conflit
  cast: Personnages
  rounds: Tours
  nature: Nature
  posture: Posture
  domain: Domaine
  difficulty: Difficulté
  dice: Dés
  rerolls: Relances
  trait: Force ou faiblesse
  from: Dé à relancer
  from-hint: Par défaut, une force relance le dé le plus bas et une faiblesse le plus haut.
  to: Nouvelle face
  power: Pouvoir
  power-die: Dé de pouvoir
  relation: Relation
  relation-die: Dé de relation
  die: Dé
  inflicts: Faiblesses à infliger

aliases:
  hero: [Héros, Héroïne]
  major: [Majeur, Majeure, Vilain, Vilaine]
  minor: [Mineur, Mineure]
  player: [Joueur, Joueuse]
  gauge: [Jauge]
  occupation: [Profession]
  f: [Femme]
  m: [Homme]
  civilian: [Civil]
  both: [Les deux]
