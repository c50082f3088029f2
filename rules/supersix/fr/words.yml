steps:
  roll: >-
    En {{ domain | label }}, {{ "le dé" if faces | length == 1 else "les dés" }} {{ elide("de", who) }}
    {{ "affiche" if faces | length == 1 else "affichent" }} {{ faces | list }}.
  strength: >-
    {{ who }} fait jouer sa force « {{ trait }} » et relance le {{ old }} :
    {% if new == old %}encore {{ new }}.{% elif new > old %}c’est un {{ new }}.{% else %}c’est un {{ new }}, et il faut le garder.{% endif %}
  weakness: >-
    {{ "Le MJ" if hero else "Un joueur adverse" }} fait jouer la faiblesse « {{ trait }} » {{ elide("de", who) }} et relance le {{ old }} :
    {% if new == old %}encore {{ new }}.{% elif new < old %}c’est un {{ new }}.{% else %}c’est un {{ new }}, et il faut le garder.{% endif %}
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
    {% if difficulty or helped %}Le meilleur dé {{ elide("de", who) }}, {{ highest }},
    {% if difficulty %}moins {{ difficulty }} de difficulté,{% endif %} {% if helped %}plus {{ helped }} de Bonté,{% endif %}
    donne un score de {{ score | string | replace("-", "−") }}.
    {% else %}Le meilleur dé {{ elide("de", who) }} donne le score : {{ score }}.{% endif %}
    {% if result == "yes-and" %}C’est réussi, et mieux que prévu !{% elif result == "yes" %}C’est réussi.{% else %}C’est raté, et ça se complique.{% endif %}
  helps: >-
    {{ who }} dépense {{ plural(points, "point", "points") }} de Bonté pour {{ helped }}, dont le score gagne +{{ points }}.
  self-help: >-
    La Bonté est faite pour les autres : {{ who }} ne peut pas en dépenser sur son propre jet.
  no-goodness: >-
    {{ who }} ne peut pas dépenser {{ plural(points, "point", "points") }} de Bonté :
    {% if left %}il ne lui en reste que {{ left }}{% else %}il ne lui en reste aucun{% endif %}.
  too-much-help: >-
    {{ total }} points de Bonté pour {{ who }}, c’est trop : un jet en reçoit {{ most }} au plus.
  counter-moves: >-
    La {{ counter | label }} {{ elide("de", who) }} {{ "monte" if after > before else "tombe" if after < before else "reste" }} à {{ after }}.
  relation-moves: >-
    Entre {{ who }} et {{ relation }}, l’intensité
    {{ "monte" if after > before else "tombe" if after < before else "reste" }} à {{ after }}.
  arrives: >-
    {{ who }} rejoint le conflit.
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
    {%- if not answers %} face à {{ target }}, qui vise ailleurs.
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
    {% if excess %}Les coups en trop ne comptent pas.{% endif %}{% endif %}
  weakened: >-
    {{ who }} arrive à {{ "sa dernière case" if left == 1 else "ses deux dernières cases" }} et reçoit une faiblesse
    temporaire{% if name %} : « {{ name }} »{% endif %}.
  scene-set: Le décor est planté. Qui agit en premier ?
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
  one-side: Un conflit demande deux camps dès le premier tour. Ajoutez un adversaire, ou changez quelqu’un de camp.
  no-move: Chaque personnage encore en lice doit attaquer ou se défendre.
  one-posture: Choisissez entre attaquer et vous défendre.
  self-attack: On ne s’attaque pas soi-même. Choisissez une autre cible.
  defender-inflicts: Seule une attaque peut infliger une faiblesse.
  not-here: Ce personnage n’est pas encore arrivé.
  target-not-here: Ce personnage n’est pas encore arrivé. Choisissez une autre cible.
  name-it: >-
    {{ who }} inflige une faiblesse temporaire {{ elide("à", target) }}. Laquelle ?
  new-domains: >-
    Un nouveau héros répartit {{ budget }} points entre Muscle, Cervelle et Cœur, et vous en avez dépensé {{ spent }}.
  new-strengths: >-
    Un nouveau héros a trois forces, et vous {% if count %}en avez {{ count }}{% else %}n’en avez aucune{% endif %}.
  new-weaknesses: >-
    Un nouveau héros a trois faiblesses, et vous {% if count %}en avez {{ count }}{% else %}n’en avez aucune{% endif %}.
  new-powers: >-
    Un nouveau héros a trois pouvoirs, un principal et deux secondaires, et vous
    {% if count %}en avez {{ count }}{% else %}n’en avez aucun{% endif %}.
  new-main-power: Un nouveau héros a un pouvoir principal. Donnez-lui plus de points qu’à chacun des deux autres.
  new-power-points: >-
    Un nouveau héros répartit {{ budget }} points entre l’intensité et la puissance de ses pouvoirs, et vous en avez dépensé {{ spent }}.
  new-relations: Un nouveau héros a une relation d’intensité 3, et les autres à 1.
  new-counters: Un nouveau héros débute avec 1 en Bonté ou 1 en Vilenie.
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
  your-move: À vous !
  ready: En garde !
  ongoing: À suivre…
  won: Victoire !
  defeat: Défaite !
  draw: Match nul !
  # Outcomes
  hand: Dés obtenus
  status: Issue
  winner: Vainqueur
  kept: Dés gardés
  surplus: Dés supplémentaires
  taken: Cases subies
  ticked: Cases cochées
  temporary: Faiblesses temporaires
  score: Score
  result: Résultat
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
  kind: Type de lien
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
  gauge-hint: Le nombre de cases à lui faire cocher pour le vaincre. Laissez vide pour 4 cases, ou 2 pour un personnage mineur.
  gauge-default: 4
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
  from-none: Le dé habituel
  relation-none: Aucune
  settings-surplus-hint: Ce que valent vos dés quand l’adversaire n’en a plus à leur opposer.
  from-hint: Par défaut, une force relance le dé le plus bas et une faiblesse le plus haut.
  to: Nouvelle face
  power: Pouvoir
  power-die: Dé de pouvoir
  relation: Relation
  relation-die: Dé de relation
  die: Dé
  inflicts: Faiblesses à infliger
  helped_by: Bonté dépensée par les autres
  joins: Arrive au tour
  team: À partir de ce nombre de héros
  gains: Gains et pertes depuis la scène précédente
  arrives: Me voilà !
  on-the-way: En chemin
  who-wins: Qui l’emporte
  who-falls: Qui finit la jauge pleine
  none: Personne
  # Aides de l’atelier et de la table
  name-hint: Le nom sur sa boîte aux lettres. Celui du costume, c’est l’alias.
  short-hint: Comment l’appeler en cours de partie, par son prénom par exemple.
  gender-hint: Sert seulement aux accords. Vous pouvez le laisser vide.
  alias-hint: Son nom quand le costume est enfilé.
  occupation-hint: Ce qui paie le loyer.
  player-hint: La personne qui joue ce personnage.
  role-hint: Les joueurs ont des héros. Le MJ a des personnages majeurs, comme les vilains, et des mineurs.
  muscle-hint: Votre nombre de dés pour soulever, courir et vous battre.
  cervelle-hint: Votre nombre de dés pour réfléchir, remarquer et réparer.
  coeur-hint: Votre nombre de dés pour convaincre, consoler et tenir tête.
  strengths-hint: De courtes formules, comme « Têtue ». Quand l’une s’applique, vous pouvez relancer un dé.
  weaknesses-hint: De courtes formules, comme « Soupe au lait ». Quand l’une s’applique, le MJ peut relancer un de vos dés.
  powers-hint: Un pouvoir augmente vos meilleurs dés, sauf si son propre dé fait 1. Le principal est celui qui a le plus de points.
  powers-name-hint: Ce qu’il fait, en un mot ou deux.
  intensity-hint: Le bonus qu’il donne.
  note-hint: À quoi il ressemble, ou ce qu’il ne peut pas faire.
  relations-hint: Ceux qui comptent pour vous. Penser à eux peut sauver un jet.
  relations-name-hint: De qui il s’agit, par exemple « Mamie Rose ».
  relations-intensity-hint: La force du lien, et le bonus qu’il donne sur un 6.
  kind-hint: Ce qui vous lie.
  knows-hint: Cette personne vous connaît-elle en civil, en costume, ou sait-elle que vous êtes les deux ?
  bonte-hint: Se gagne par de bonnes actions. Se dépense pour augmenter le score d’un allié.
  vilenie-hint: Se gagne par de mauvaises actions.
  notes-hint: Allure, passé, tout ce que vous voulez.
  goal-hint: Ce que ce personnage obtient s’il remporte le conflit.
  side-hint: Ceux d’un même camp gagnent ensemble.
  joins-hint: 1 pour qui est là dès le début.
  team-hint: Dans une scène du livre, ce personnage est absent face à une équipe plus petite.
  gains-hint: Ce que le MJ accorde ou retire. Une perte s’écrit en négatif.
  gains-bonte-hint: 1 pour une bonne action, ou −1 pour un point dépensé à sauver sa peau.
  gains-vilenie-hint: 1 pour une mauvaise action.
  gains-relations-hint: 1 pour un proche préféré au devoir, ou −1 pour un proche délaissé.
  nature-hint: "Elle fixe les dés de tout le conflit : Muscle, Cervelle ou Cœur."
  attack-hint: Chaque dé que vous gardez inflige une case à votre cible.
  defend-hint: Chaque dé que vous gardez vous épargne une case.
  domain-hint: Muscle pour agir, Cervelle pour réfléchir, Cœur pour convaincre.
  difficulty-hint: Elle se retranche de votre meilleur dé. 0 d’ordinaire, 1 ou 2 pour un exploit.
  rerolls-hint: Chaque force ou faiblesse qui s’applique fait relancer un dé.
  trait-hint: Celle qui s’applique à la situation.
  power-hint: Il augmente vos meilleurs dés, sauf si son propre dé fait 1.
  relation-hint: Sur un 6, son intensité s’ajoute à votre meilleur dé. Sinon, elle baisse de 1.
  inflicts-hint: Un nom pour la faiblesse que cause votre coup, comme « Sonné ».
  helped_by-hint: Chaque point ajoute 1 au score, jusqu’à 3 en tout.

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
  kind: [Type]
