steps:
  # Créer un héros
  abilities: >-
    Les dés donnent {{ faces | list }} :
    {% for kind in kinds %}{{ kind | label }}{% if loop.revindex == 2 %} et {% elif not loop.last %}, {% endif %}{% endfor %}.

  # Lancer les dés
  points: >-
    {% if after > before %}Avec {{ ability }}, {{ who }} gagne un point de Héros{% if before %}, ce qui lui en fait {{ after }}{% endif %}.
    {% else %}Pour {{ ability }}, {{ who }} dépense
    {% if after %}un point de Héros. Il lui en reste {{ after }}.{% else %}son dernier point de Héros.{% endif %}{% endif %}
  anecdote: >-
    {{ who }} évoque le bon vieux temps et prend un dé de plus.
  use: >-
    {{ who }} coche une case pour {{ ability }}. {% if left %}Il en reste {{ left }}.{% else %}C’était la dernière.{% endif %}
  roll: >-
    {{ who }} utilise {{ ability }} et obtient {{ faces | list }}. Place à une technique.
  trick-reroll: >-
    {{ who }} relance {{ "son dé" if faces | length == 1 else "tous ses dés" }} : {{ faces | list }}.
  trick-five: >-
    {{ who }} change un {{ lowest }} en 5.
  trick-one-die: >-
    {{ who }} met un {{ lowest }} de côté : il vaut un Effet 2.
  trick-whole-roll: >-
    Peu importent les dés : {{ who }} obtient un Effet 2, ni plus ni moins.
  effects: >-
    {% if trick == "effect_two" %}En comptant aussi {{ "l’autre dé" if faces | length == 1 else "les autres dés" }} ({{ faces | list }}), {{ who }} en est à un Effet {{ effect }}
    {%- elif trick %}Avec {{ faces | list }}, {{ who }} {% if effect %}obtient un Effet {{ effect }}{% else %}n’obtient aucun Effet{% endif %}
    {%- else %}{{ who }} utilise {{ ability }} et obtient {{ faces | list }} : {% if effect %}Effet {{ effect }}{% else %}aucun Effet{% endif %}
    {%- endif %}{% if 6 in faces %} pour l’instant{% endif %}.
  sixes: >-
    {{ "Le" if extra | length == 1 else "Chaque" }} 6 {{ elide("de", who) }} lui vaut un dé de plus : {{ extra | list }}.
    Effet {{ effect }} en tout.
  support: >-
    {% if effect %}{{ who }} ajoute son Effet {{ effect }} à celui {{ elide("de", helped) }}, qui passe à {{ total }}.
    {% else %}{{ who }} fait de son mieux, mais n’apporte rien. {{ helped }} reste à {{ total }}.{% endif %}
  success: >-
    Avec un Effet {{ total }}, {{ who }} réussit son coup.
  failure: >-
    Faute d’Effet, {{ who }} échoue.

  # Combattre
  moves: >-
    {% for who, target in attacks %}{{ who }} attaque {{ target }}{{ "." if loop.last else " ;" }} {% endfor %}
    {% if defenders %}{{ defenders | list }} se {{ "défend" if defenders | length == 1 else "défendent" }}.{% endif %}
    {% for who, helped in supports %}{{ who }} soutient {{ helped }}{{ "." if loop.last else " ;" }} {% endfor %}
  arrives: >-
    {{ who }} rejoint le combat.
  initiative: >-
    {% if not total %}Aucune attaque n’a d’Effet : personne ne prend l’initiative.
    {% elif attackers | length == 1 %}Une seule attaque, celle {{ elide("de", first[0]) }}, avec un Effet {{ total }}.
    {% elif first | length == 1 %}{{ first | list }} prend l’initiative avec un Effet {{ total }}.
    {% else %}À égalité avec un Effet {{ total }}, {{ first | list }} frappent en même temps.{% endif %}
  lost-no-effect: >-
    Faute d’Effet, {{ who }} rate complètement {{ target }}.
  lost-not-highest: >-
    Seul le meilleur Effet porte : {{ who }} n’atteint pas {{ target }}.
  lost-maker-out: >-
    {{ who }} est {{ gender(who, f="tombée", m="tombé", n="au tapis") }} avant d’avoir pu toucher {{ target }}.
  lost-target-out: >-
    {{ who }} arrive trop tard : {{ target }} est déjà K.-O.
  full-defence: >-
    {% if effect %}{{ who }} est {{ gender(who, f="prête", m="prêt", n="en garde") }} : sa Défense totale vaut {{ effect }}.
    {% else %}{{ who }} a tout misé sur sa Défense totale, qui n’arrête rien.{% endif %}
  reflex: >-
    {{ who }} lance son dé de Défense réflexe : {{ faces | join(", puis ") }}.
    {% if effect %}Sa défense vaut {{ effect }}.{% else %}Aucune défense.{% endif %}
  damage: >-
    L’attaque {{ elide("de", who) }} vaut {{ attack }}, la défense {{ defence }}.
    {% if taken and left %}{{ target }} perd {{ plural(taken, "point", "points") }} de Vigueur ; il lui en reste {{ left }}.
    {% elif taken %}{{ target }} perd {{ "son dernier point" if taken == 1 else "ses " ~ taken ~ " derniers points" }} de Vigueur.
    {% elif left %}{{ target }} ne sent rien.
    {% else %}{{ target }} n’a plus de Vigueur à perdre.{% endif %}
  knocked-out: >-
    {{ who }} voit trente-six chandelles : le combat est fini pour {{ gender(who, f="elle", m="lui", n="ce personnage") }}.
  recovery: >-
    La poussière retombe. {{ hurt | list }} {{ "retrouve toute sa" if hurt | length == 1 else "retrouvent toute leur" }} Vigueur.
  scene-set: Le décor est planté. Qui agit en premier ?
  ready: >-
    {{ still_in | list }} se toisent avant le premier tour.
  ongoing: >-
    {{ still_in | list }} sont encore debout. Le combat continue.
  won: >-
    {{ still_in | list }} {{ "remporte" if still_in | length == 1 else "remportent" }} le combat.
  draw: >-
    Tout le monde a fini au tapis : personne ne gagne.

  # Refus
  no-point: >-
    {{ ability }} coûte un point de Héros, et {{ who }} n’en a aucun.
  villain-anecdote: >-
    Les anecdotes sont réservées aux héros. Le monologue {{ elide("de", who) }} ne rapporte aucun dé.
  second-anecdote: >-
    {{ who }} a déjà raconté son anecdote dans cette aventure.
  no-such-trick: >-
    Un vilain n’a que les techniques de sa fiche, et {{ trick | label }} manque à celle {{ elide("de", who) }}.
  trick-twice: >-
    {{ who }} a déjà joué sa technique {{ trick | label }} dans cette aventure.
  already-over: >-
    Le combat est terminé. Il n’y a pas de tour suivant.
  mover-is-out: >-
    {{ who }} est K.-O. et ne peut rien faire avant la fin du combat.
  target-is-out: >-
    {{ target }} est K.-O. : {{ who }} doit choisir quelqu’un d’autre.
  tied-elsewhere: >-
    {{ who }} ne peut jouer {{ trick | label }} qu’avec {{ ability }}.
  used-up: >-
    {{ who }} a épuisé {{ ability }} pour cette aventure.

  # Conseils, et ce que l’atelier et la table n’acceptent pas
  no-sides: >-
    Il ne reste que {{ heroes | list }}, et personne n’a de camp : ces héros s’affrontent donc encore. Donnez-leur le même
    camp (`side`).
  one-side: Un combat demande deux camps dès le premier tour. Ajoutez un adversaire, ou changez quelqu’un de camp.
  no-move: Chaque personnage encore debout doit attaquer, se défendre ou soutenir quelqu’un.
  one-posture: Choisissez entre attaquer, vous défendre et soutenir quelqu’un.
  self-attack: On ne s’attaque pas soi-même. Choisissez une autre cible.
  self-support: On ne se soutient pas soi-même. Choisissez quelqu’un d’autre.
  idle-friend: Vous ne pouvez soutenir que quelqu’un qui agit à ce tour. Choisissez aussi son action.
  busy-friend: Votre allié soutient déjà quelqu’un. Soutenez directement cette personne.
  not-here: Ce personnage n’est pas encore arrivé.
  target-not-here: Ce personnage n’est pas encore arrivé. Choisissez quelqu’un d’autre.
  three-abilities: Un héros a exactement trois Capacités, à 1, 2 et 3 dés.
  villain-points: Un vilain n’a pas de points de Héros.
  hero-uses: Seules les Capacités d’un vilain ont des usages limités.
  tied-twice: Une technique ne peut être liée qu’à une seule Capacité.

labels:
  # Images
  kind-attribute: Attribut
  kind-power: Superpouvoir
  kind-attack: Attaque
  kind-equipment: Équipement
  kind-control: Contrôle
  kind-skill: Super-compétence
  effect: Effet
  hero-points: Points de Héros
  attack: Attaque
  defend: Défense totale
  support: Soutien
  reflex: Défense réflexe
  lost: Attaque perdue
  out: K.-O.
  reroll: Relance
  five: Dé à 5
  effect_two: Effet 2

  # Onomatopées et verdicts
  success: Et voilà !
  failure: Oups !
  hit: Paf !
  blocked: Même pas mal !
  your-move: À vous !
  ready: En garde !
  ongoing: À suivre…
  won: Victoire !
  defeat: Défaite !
  draw: Match nul !

  # Résultats
  hand: Dés obtenus
  status: Issue
  winner: Vainqueur
  taken: Dégâts subis
  total: Total
  kinds: Types

  # Réglages
  whole-roll: Tout le jet
  one-die: Un seul dé
  in-order: Le meilleur d’abord
  highest-only: Le meilleur seulement

  # La fiche de personnage
  name: Nom
  short: Nom court
  gender: Genre
  f: Féminin
  m: Masculin
  player: Joueur ou joueuse
  role: Rôle
  hero: Héros ou héroïne
  villain: Vilain ou vilaine
  abilities: Capacités
  dice: Dés
  kind: Type
  attribute: Attribut
  power: Superpouvoir
  equipment: Équipement
  control: Contrôle
  skill: Super-compétence
  note: Note
  tricks: Techniques
  damage: Dégâts
  only-with: seulement avec
  toughness: Vigueur
  notes: Notes
  side: Camp
  trick-look: Ce que l’on voit
  trick-used: Déjà utilisée
  anecdote: Anecdote
  anecdote-told: Déjà racontée
  hero-f: Héroïne
  hero-m: Héros
  villain-f: Vilaine
  villain-m: Vilain
  uses: Usages
  uses-none: Sans limite
  trick-none: Aucune
  settings-effect_two-hint: Ce que la technique remplace.
  settings-initiative-hint: Les attaques plus faibles portent-elles après la meilleure, ou sont-elles perdues ?
  settings-toughness-hint: Pour tous ceux dont la fiche n’en donne pas.
  uses-hint: Combien de fois un vilain peut s’en servir par aventure.
  abilities-tricks: Techniques liées
  abilities-tricks-hint: Facultatif. Une technique liée ne marche qu’avec cette Capacité.
  tricks-hint: Chacune sert une fois par aventure. Décrivez ce que l’on voit.
  toughness-hint: Les dégâts qu’il faut pour le mettre K.-O. Laissez vide pour la Vigueur habituelle d’un héros.

  # Scènes et tours de jeu
  create: Tirer des Capacités
  action: Action
  fight: Combat
  cast: Personnages
  rounds: Tours
  posture: Posture
  ability: Capacité
  anecdote-hint: Une fois par aventure, racontez un épisode du passé de l’équipe pour un dé de plus.
  trick: Technique
  rerolled: Dés relancés
  extra: Dés gagnés sur des 6
  joins: Arrive au tour
  team: À partir de ce nombre de héros
  arrives: Me voilà !
  on-the-way: En chemin
  who-wins: Qui l’emporte
  who-falls: Qui finit K.-O.
  none: Personne

  # Aides de l’atelier et de la table
  name-hint: Un nom qui se crie bien du haut d’un toit.
  short-hint: Comment l’appeler en cours de partie, si son nom est long.
  gender-hint: Sert seulement aux accords. Vous pouvez le laisser vide.
  player-hint: La personne qui joue ce personnage, et qui se cache sous le masque.
  role-hint: Les joueurs ont des héros, le MJ a des vilains.
  abilities-hint: Un héros en a trois, à 3, 2 et 1 dés.
  abilities-name-hint: Ce que vous savez faire, en quelques mots.
  abilities-dice-hint: Combien vous en lancez. La Capacité à 3 dés d’un héros coûte un point de Héros, et celle à 1 dé en rapporte un.
  kind-hint: Tirez-le au dé, ou choisissez. Il ne change rien aux jets.
  note-hint: À quoi elle ressemble, ou ce qu’elle ne peut pas faire.
  reroll-hint: Relancez tous vos dés.
  five-hint: Changez votre plus petit dé en 5.
  effect_two-hint: Prenez un Effet 2 à la place de votre résultat.
  hero-points-hint: Un nouveau héros n’en a aucun.
  notes-hint: Allure, passé, tout ce que vous voulez.
  side-hint: Ceux d’un même camp gagnent ensemble.
  joins-hint: 1 pour qui est là dès le début.
  team-hint: Dans une scène du livre, ce personnage est absent face à une équipe plus petite.
  attack-hint: Seule votre Défense réflexe vous protège pendant ce temps.
  defend-hint: Votre jet compte contre chaque attaque qui vous vise à ce tour.
  support-hint: Votre Effet s’ajoute à celui d’un allié qui agit au même tour.
  ability-hint: La fiche ci-dessus donne leurs dés. Pour un héros, celle à 1 dé rapporte un point de Héros, et celle à 3 dés n’apparaît que s’il en a un à dépenser.
  trick-hint: Chacune sert une fois par aventure.

aliases:
  hero: [Héros, Héroïne]
  villain: [Vilain, Vilaine]
  player: [Joueur, Joueuse]
  f: [Femme]
  m: [Homme]
  power: [Pouvoir]
  skill: [Compétence]
  uses: [Utilisations]
