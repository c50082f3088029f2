steps:
  # Making a hero
  abilities: >-
    The dice show {{ faces | list }}:
    {% for kind in kinds %}{{ kind | label }}{% if loop.revindex == 2 %} and {% elif not loop.last %}, {% endif %}{% endfor %}.

  # Rolling
  points: >-
    {% if after > before %}{{ ability }} earns {{ who }} a hero point{% if before %}, which makes {{ after }}{% endif %}.
    {% else %}{{ ability }} costs {{ who }} a hero point, which leaves {{ after or "none" }}.{% endif %}
  anecdote: >-
    {{ who }} remembers the old days, and takes one more die.
  use: >-
    {{ who }} ticks a box of {{ ability }}, which {% if left %}has {{ left }} left{% else %}is now used up{% endif %}.
  roll: >-
    {{ who }} uses {{ ability }} and rolls {{ faces | list }}. Time for a trick.
  trick-reroll: >-
    {{ who }} rolls {{ "the die" if faces | length == 1 else "all the dice" }} again: {{ faces | list }}.
  trick-five: >-
    {{ who }} turns a {{ lowest }} into a 5.
  trick-one-die: >-
    {{ who }} sets a {{ lowest }} aside. It is worth Effect 2.
  trick-whole-roll: >-
    Never mind the dice: {{ who }} has exactly Effect 2.
  effects: >-
    {% if trick == "effect_two" %}Counting the {{ faces | list }} as well, {{ who }} has
    {% elif trick %}With {{ faces | list }}, {{ who }} has
    {% else %}{{ who }} uses {{ ability }} and rolls {{ faces | list }}:{% endif %}
    {% if effect %}Effect {{ effect }}{% else %}no Effect{% endif %}{% if 6 in faces %} so far{% endif %}.
  sixes: >-
    {% if extra | length == 1 %}The 6 earns {{ who }} another die: {{ extra | list }}.
    {% else %}Each 6 earns {{ who }} another die: {{ extra | list }}.{% endif %}
    Effect {{ effect }} in all.
  support: >-
    {% if effect %}{{ who }} lends Effect {{ effect }} to {{ helped }}, who now has {{ total }}.
    {% else %}{{ who }} means well, but adds nothing. {{ helped }} stays at {{ total }}.{% endif %}
  success: >-
    With Effect {{ total }}, {{ who }} pulls it off.
  failure: >-
    With no Effect, {{ who }} fails.

  # Fighting
  moves: >-
    {% for who, target in attacks %}{{ who }} attacks {{ target }}{{ "." if loop.last else ";" }} {% endfor %}
    {% if defenders %}{{ defenders | list }} {{ "defends" if defenders | length == 1 else "defend" }}.{% endif %}
    {% for who, helped in supports %}{{ who }} supports {{ helped }}{{ "." if loop.last else ";" }} {% endfor %}
  arrives: >-
    {{ who }} joins the fight.
  initiative: >-
    {% if not total %}No attack has any Effect, so nobody takes the initiative.
    {% elif attackers | length == 1 %}Only {{ first | list }} attacks, with Effect {{ total }}.
    {% elif first | length == 1 %}{{ first | list }} takes the initiative with Effect {{ total }}.
    {% else %}{{ first | list }} tie at Effect {{ total }}, and strike together.{% endif %}
  lost-no-effect: >-
    With no Effect, {{ who }} misses {{ target }} altogether.
  lost-not-highest: >-
    Only the highest Effect lands, so {{ who }} never reaches {{ target }}.
  lost-maker-out: >-
    {{ who }} is out before the attack on {{ target }} can land.
  lost-target-out: >-
    {{ who }} is too late: {{ target }} is already out.
  full-defence: >-
    {% if effect %}{{ who }} is ready, with a full defence of {{ effect }}.
    {% else %}{{ who }} gave up attacking for a full defence, and it stops nothing.{% endif %}
  reflex: >-
    {{ who }} rolls the reflex die: {{ faces | join(", then ") }}.
    {% if effect %}Defence {{ effect }}.{% else %}No defence.{% endif %}
  damage: >-
    {{ who }} has {{ attack }} against a defence of {{ defence }}.
    {% if taken and left %}{{ target }} loses {{ taken }} Toughness and has {{ left }} left.
    {% elif taken %}{{ target }} loses the last {{ "point" if taken == 1 else taken ~ " points" }} of Toughness.
    {% elif left %}{{ target }} shrugs it off.
    {% else %}{{ target }} has no Toughness left to lose.{% endif %}
  knocked-out: >-
    {{ who }} sees stars, and is out of the fight.
  recovery: >-
    The dust settles. {{ hurt | list }} {{ "is" if hurt | length == 1 else "are" }} back to full Toughness.
  scene-set: The scene is set. Who acts first?
  ready: >-
    {{ still_in | list }} square up for the first round.
  ongoing: >-
    {{ still_in | list }} are still standing. The fight goes on.
  won: >-
    The fight goes to {{ still_in | list }}.
  draw: >-
    Nobody was left standing, so nobody wins.

  # Refusals
  no-point: >-
    {{ ability }} costs a hero point, and {{ who }} has none.
  villain-anecdote: >-
    Anecdotes are for heroes. {{ who }} gets no die for a monologue.
  second-anecdote: >-
    {{ who }} has already told an anecdote in this adventure.
  no-such-trick: >-
    A villain has only the tricks on the sheet, and {{ who }} lacks {{ trick | label }}.
  trick-twice: >-
    {{ who }} has already played {{ trick | label }} in this adventure.
  already-over: >-
    The fight is over. There is no next round.
  mover-is-out: >-
    {{ who }} is out, and can do nothing until the fight ends.
  target-is-out: >-
    {{ target }} is out, so {{ who }} must choose someone else.
  tied-elsewhere: >-
    {{ who }} can play {{ trick | label }} only with {{ ability }}.
  used-up: >-
    {{ who }} has used up {{ ability }} for this adventure.

  # Advice, and what the builder and the table cannot accept
  no-sides: >-
    Only {{ heroes | list }} are left, and nobody has a `side`, so they are still against each other. Give the heroes the
    same `side`.
  one-side: A fight needs two sides in its first round. Add an opponent, or move someone to another side.
  no-move: Everyone who is still standing must attack, defend or support.
  one-posture: "Choose one thing to do: attack, defend or support."
  self-attack: Nobody can attack themselves. Choose another target.
  self-support: Nobody can support themselves. Choose someone else.
  idle-friend: You can only support someone who acts this round. Choose their move too.
  busy-friend: Your friend is already supporting someone. Support that person directly.
  not-here: This character has not arrived yet.
  target-not-here: That character has not arrived yet. Choose someone else.
  three-abilities: A hero has exactly three abilities, of 1, 2 and 3 dice.
  villain-points: A villain has no hero points.
  hero-uses: Only a villain’s abilities have limited uses.
  tied-twice: A trick can be tied to only one ability.

labels:
  # Pictures
  kind-attribute: Attribute
  kind-power: Power
  kind-attack: Attack
  kind-equipment: Equipment
  kind-control: Control
  kind-skill: Skill
  effect: Effect
  hero-points: Hero points
  attack: Attack
  defend: Full defence
  support: Support
  reflex: Reflex
  lost: Attack lost
  out: Knocked out
  reroll: Reroll
  five: Five
  effect_two: Effect 2

  # Sound effects and verdicts
  success: Nailed it!
  failure: Oops!
  hit: Pow!
  blocked: Not a dent!
  your-move: Your move!
  ready: Ready?
  ongoing: To be continued…
  won: Victory!
  defeat: Defeat!
  draw: A draw!

  # Outcomes
  hand: Final dice
  status: Outcome
  winner: Winner
  taken: Damage taken
  total: Total
  kinds: Kinds

  # Settings
  whole-roll: The whole roll
  one-die: One die
  in-order: Highest first
  highest-only: Highest only

  # The character sheet
  name: Name
  short: Short name
  gender: Gender
  f: Female
  m: Male
  player: Player
  role: Role
  hero: Hero
  villain: Villain
  abilities: Abilities
  dice: Dice
  kind: Kind
  attribute: Attribute
  power: Power
  equipment: Equipment
  control: Control
  skill: Skill
  note: Note
  tricks: Tricks
  damage: Damage
  only-with: only with
  toughness: Toughness
  notes: Notes
  side: Side
  trick-look: How it looks
  trick-used: Used this adventure
  anecdote: Anecdote
  anecdote-told: Told this adventure
  hero-f: Hero
  hero-m: Hero
  villain-f: Villain
  villain-m: Villain
  uses: Uses
  uses-none: No limit
  trick-none: None
  settings-effect_two-hint: What the trick replaces.
  settings-initiative-hint: Whether the lower attacks land after the highest, or are lost.
  settings-toughness-hint: For everyone whose sheet gives none.
  uses-hint: How often a villain can use it in one adventure.
  abilities-tricks: Tied tricks
  abilities-tricks-hint: Optional. A tied trick works only with this ability.
  tricks-hint: Each works once per adventure. Say how it looks.
  toughness-hint: How much damage it takes to knock them out. Leave it empty for a hero’s usual Toughness.

  # Plays and moves
  create: Roll abilities
  action: Action
  fight: Fight
  cast: Cast
  rounds: Rounds
  posture: Move
  ability: Ability
  anecdote-hint: Once per adventure, tell an episode from the team’s past for one more die.
  trick: Trick
  rerolled: Rerolled dice
  extra: Dice earned by sixes
  joins: Arrives in round
  team: From this many heroes
  arrives: Here I am!
  on-the-way: On the way
  who-wins: Who wins
  who-falls: Who is knocked out
  none: Nobody

  # Hints for the builder and the table
  name-hint: One that can be shouted from a rooftop.
  short-hint: What to call them during play, if the name is long.
  gender-hint: Only so that sentences about them agree. It can stay empty.
  player-hint: The person who plays this character, and who is under the mask.
  role-hint: Players have heroes, and the game master has villains.
  abilities-hint: A hero has three, of 3, 2 and 1 dice.
  abilities-name-hint: What you can do, in a few words.
  abilities-dice-hint: How many you roll. A hero’s 3-dice ability costs a hero point, and the 1-die ability earns one.
  kind-hint: Roll a die for it, or choose. It changes no roll.
  note-hint: What it looks like, or what it cannot do.
  reroll-hint: Roll all your dice again.
  five-hint: Turn your lowest die into a 5.
  effect_two-hint: Take Effect 2 in place of what you rolled.
  hero-points-hint: A new hero has none.
  notes-hint: Looks, history, or anything else.
  side-hint: Those on one side win together.
  joins-hint: 1 for someone who is there from the start.
  team-hint: In one of the book’s scenes, they are left out against a smaller team.
  attack-hint: Only your reflex die protects you meanwhile.
  defend-hint: Your roll counts against every attack on you this round.
  support-hint: Your Effect is added to theirs. They must act in the same round.
  ability-hint: The sheet above gives their dice. A hero’s 1-die ability earns a hero point, and the 3-dice one is offered only if there is a point to pay.
  trick-hint: Each works once per adventure.
