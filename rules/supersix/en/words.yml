steps:
  roll: >-
    {{ who }}’s {{ domain | label }} {{ plural(faces | length, "die shows", "dice show", number=false) }} {{ faces | list }}.
  strength: >-
    {{ who }} calls on the strength “{{ trait }}” and rerolls the {{ old }}:
    {% if new == old %}still a {{ new }}.{% elif new > old %}up to {{ new }}.{% else %}down to {{ new }}, and it stands.{% endif %}
  weakness: >-
    {{ "The GM" if hero else "An opposing player" }} calls on {{ who }}’s weakness “{{ trait }}” and rerolls the {{ old }}:
    {% if new == old %}still a {{ new }}.{% elif new < old %}down to {{ new }}.{% else %}up to {{ new }}, and it stands.{% endif %}
  no-such-trait: >-
    No reroll: {{ who }} did not start this round with a strength or weakness called “{{ trait }}”.
  trait-twice: >-
    No second reroll: “{{ trait }}” has already been used on this roll of {{ who }}’s.
  power-fails: >-
    The power die shows 1. “{{ power }}” fizzles, and {{ who }}’s hand stays as it is.
  power-works: >-
    {{ who }}’s “{{ power.name }}” works. With +{{ power.intensity }}, the hand is now {{ after | list }}.
    {% if die == 6 %}The 6 on the power die earns a flourish!{% endif %}
  relation-helps: >-
    {{ who }} thinks of {{ relation }} and rolls a 6! The highest die gains +{{ intensity }} and becomes {{ highest }}.
  relation-wanes: >-
    {{ who }} thinks of {{ relation }} but rolls a {{ die }}. No bonus, and the relation drops to intensity {{ intensity }}.
  relation-spent: >-
    {{ who }} cannot call on {{ relation }}: that relation is at intensity 0.
  action: >-
    {% if difficulty or helped %}{{ who }}’s highest die, {{ highest }},
    {% if difficulty %}less difficulty {{ difficulty }},{% endif %} {% if helped %}plus {{ helped }} for Goodness,{% endif %}
    scores {{ score | string | replace("-", "−") }}.
    {% else %}{{ who }}’s highest die is the score: {{ score }}.{% endif %}
    {% if result == "yes-and" %}It works, and then some!{% elif result == "yes" %}It works.{% else %}It fails, and things get worse.{% endif %}
  helps: >-
    {{ who }} spends {{ points }} Goodness on {{ helped }}, whose score gains +{{ points }}.
  self-help: >-
    Goodness is for others: {{ who }} cannot spend it on this roll.
  no-goodness: >-
    {{ who }} cannot spend {{ points }} Goodness, having {{ "only " ~ left if left else "none" }} left.
  too-much-help: >-
    {{ total }} Goodness is too much for {{ who }}: one roll takes {{ most }} at most.
  counter-moves: >-
    {{ who }}’s {{ counter | label }} {{ "rises to" if after > before else "drops to" if after < before else "stays at" }} {{ after }}.
  relation-moves: >-
    {{ who }}’s relation with {{ relation }}
    {{ "rises to" if after > before else "drops to" if after < before else "stays at" }} intensity {{ after }}.
  arrives: >-
    {{ who }} joins the conflict.
  nature: >-
    This is a {{ nature | label | lower }} conflict, so everyone rolls {{ domain | label }} until it ends.
  goals: >-
    {{ speakers | list }} {{ plural(speakers | length, "has a goal", "each have a goal", number=false) }}.
  groups: >-
    {{ everyone | list }} are all in this conflict. The last side standing wins.
  postures: >-
    {% for attacker, target in attacks %}{{ attacker }} attacks {{ target }}{{ "." if loop.last else ";" }} {% endfor %}
    {% if defenders %}{{ defenders | list }} {{ plural(defenders | length, "defends", "defend", number=false) }}.{% endif %}
  compare: >-
    {{ who }} keeps {{ plural(kept, "die", "dice") if kept else "no dice" }}
    {%- if answers %}; {{ target }} keeps {{ target_kept or "none" }}.
    {%- else %} against {{ target }}, who is busy attacking someone else.{% endif %}
    {% if tied %}{{ plural(tied, "tie is", "ties are") }} dropped.{% endif %}
  surplus: >-
    {{ who }} has {{ plural(dice, "die", "dice") }} left over, worth {{ plural(boxes, "box", "boxes") }}
    in {{ "defence" if defending else "attack" }}.
  gauge: >-
    {% if not taken %}{{ who }} {{ "holds firm" if defending else "gets away with it" }}: no box is ticked.
    {% else %}{{ who }} ticks {{ plural(taken, "box", "boxes") }}
    {%- set excess = blows | map(attribute=1) | sum > taken %}
    {%- if blows | length > 1 and not excess %}
    ({% for attacker, boxes in blows %}{{ boxes or "none" }} from {{ attacker }}{{ "" if loop.last else ", " }}{% endfor %})
    {%- endif %}{% if left %} and has {{ left }} left.{% else %}. The gauge is full!{% endif %}
    {% if excess %}The extra blows do not count.{% endif %}{% endif %}
  weakened: >-
    {{ who }} is down to {{ "one box" if left == 1 else "two boxes" }} and gains a temporary
    weakness{% if name %}: “{{ name }}”{% endif %}.
  scene-set: The scene is set. Who acts first?
  ready: >-
    {{ still_in | list }} are ready for the first round.
  ongoing: >-
    Nothing is settled yet: {{ still_in | list }} are still in.
  won: >-
    {{ still_in | list }} {{ plural(still_in | length, "wins", "win", number=false) }} the conflict.
    {% if goals %}{{ plural(goals | length, "Goal", "Goals", number=false) }} achieved:
    {% for goal in goals %}“{{ goal }}”{{ "." if loop.last else "," }} {% endfor %}{% endif %}
  draw: >-
    The last gauges fill in the same round. No one is left to win.
  already-over: >-
    The conflict is over, so there is no next round.
  mover-is-out: >-
    {{ who }}’s gauge is full: no more moves in this conflict.
  target-is-out: >-
    {{ who }} cannot attack {{ target }}, who is already out.

  # Advice, and what the builder and the table cannot accept
  no-sides: >-
    Only {{ heroes | list }} are left, and nobody has a `side`, so they are still against each other. Give the heroes the
    same `side`.
  one-side: A conflict needs two sides in its first round. Add an opponent, or move someone to another side.
  no-move: Everyone who is still in must attack or defend.
  one-posture: Choose either to attack or to defend.
  self-attack: Nobody can attack themselves. Choose another target.
  defender-inflicts: Only an attack can inflict a weakness.
  not-here: This character has not arrived yet.
  target-not-here: That character has not arrived yet. Choose another target.
  name-it: >-
    {{ who }} gives {{ target }} a temporary weakness. What is it called?
  new-domains: >-
    A new hero has {{ budget }} points to share among Muscle, Brains and Heart, and you have spent {{ spent }}.
  new-strengths: >-
    A new hero has three strengths, and you have {{ count or "none" }}.
  new-weaknesses: >-
    A new hero has three weaknesses, and you have {{ count or "none" }}.
  new-powers: >-
    A new hero has three powers, one main and two lesser, and you have {{ count or "none" }}.
  new-main-power: One of a new hero’s powers is the main one. Give it more points than either of the others.
  new-power-points: >-
    A new hero has {{ budget }} points to share among the intensity and puissance of their powers, and you have spent {{ spent }}.
  new-relations: A new hero has one relation at intensity 3, and any others at 1.
  new-counters: A new hero starts with either 1 Goodness or 1 Villainy.
  no-such-die: No die in that hand shows that face. Choose one that was rolled.

labels:
  # Panels
  physical: Physical
  mental: Mental
  social: Social
  attack: Attack
  defend: Defend
  out: Out
  still-in: Still standing
  alone: Alone
  highest-die: Highest die
  temporary-weakness: Temporary weakness
  no-and: No, and…
  "yes": Yes!
  yes-and: Yes, and…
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
  kept: Dice kept
  surplus: Dice left over
  taken: Boxes taken
  ticked: Boxes ticked
  temporary: Temporary weaknesses
  score: Score
  result: Result
  # Settings
  per-action: One box in all
  per-die: One box per die
  # Character sheets
  name: Name
  short: Short name
  gender: Gender
  f: Female
  m: Male
  alias: Alias
  occupation: Occupation
  player: Player
  role: Role
  hero: Hero
  major: Major character
  minor: Minor character
  gauge: State gauge
  boxes: Boxes
  muscle: Muscle
  cervelle: Brains
  coeur: Heart
  strengths: Strengths
  weaknesses: Weaknesses
  powers: Powers
  intensity: Intensity
  puissance: Puissance
  note: Note
  relations: Relations
  kind: Kind of bond
  love: Love
  work: Work
  friendship: Friendship
  family: Family
  knows: Knows you as
  civilian: The civilian
  costume: The costume
  both: Both identities
  bonte: Goodness
  vilenie: Villainy
  notes: Notes
  goal: Goal
  side: Side
  hero-f: Hero
  hero-m: Hero
  gauge-hint: How many boxes it takes to beat them in a conflict. Leave it empty for 4 boxes, or 2 for a minor character.
  gauge-default: 4
  puissance-hint: How many dice get the bonus in a conflict.
  # Plays and moves
  action: Action
  conflict: Conflict
  cast: Cast
  rounds: Rounds
  nature: Nature
  posture: Posture
  domain: Domain
  difficulty: Difficulty
  dice: Dice
  rerolls: Rerolls
  trait: Strength or weakness
  from: Die to reroll
  from-none: The usual one
  relation-none: None
  settings-surplus-hint: What your dice are worth when your opponent has none left to match them.
  from-hint: Usually a strength takes the lowest die and a weakness the highest.
  to: New face
  power: Power
  power-die: Power die
  relation: Relation
  relation-die: Relation die
  die: Die
  inflicts: Weaknesses to inflict
  helped_by: Goodness spent by others
  joins: Arrives in round
  team: From this many heroes
  gains: Given or taken since the last scene
  arrives: Here I am!
  on-the-way: On the way
  who-wins: Who wins
  who-falls: Who ends with a full gauge
  none: Nobody
  # Hints for the builder and the table
  name-hint: The name on their door. The one on the costume is the alias.
  short-hint: What to call them during play, such as a first name.
  gender-hint: Only so that sentences about them agree. It can stay empty.
  alias-hint: The name that they go by in costume.
  occupation-hint: The day job.
  player-hint: The person who plays this character.
  role-hint: Players have heroes. The GM has major characters, such as villains, and minor ones.
  muscle-hint: How many dice you roll to lift, run and fight.
  cervelle-hint: How many dice you roll to think, notice and repair.
  coeur-hint: How many dice you roll to persuade, comfort and defy.
  strengths-hint: Short phrases, such as “Stubborn”. When one fits, you may reroll a die.
  weaknesses-hint: Short phrases, such as “Short fuse”. When one fits, the GM may reroll one of your dice.
  powers-hint: A power raises your best dice, unless its own die shows 1. Your main one has the most points.
  powers-name-hint: What it does, in a word or two.
  intensity-hint: The bonus that it gives.
  note-hint: What it looks like, or what it cannot do.
  relations-hint: People who matter to you. Thinking of one may rescue a roll.
  relations-name-hint: Who they are, such as “Granny Rose”.
  relations-intensity-hint: How close you are, and the bonus that they give on a 6.
  kind-hint: What they are to you.
  knows-hint: Whether they know you in everyday clothes, in costume, or know that you are both.
  bonte-hint: Earned by good deeds. Spend it to raise a friend’s score.
  vilenie-hint: Earned by bad deeds.
  notes-hint: Looks, history, or anything else.
  goal-hint: What they get if they win the conflict.
  side-hint: Those on one side win together.
  joins-hint: 1 for someone who is there from the start.
  team-hint: In one of the book’s scenes, they are left out against a smaller team.
  gains-hint: For what the GM awards or takes away. A loss is a negative number.
  gains-bonte-hint: 1 for a good deed, or −1 for a point spent to be captured.
  gains-vilenie-hint: 1 for a bad deed.
  gains-relations-hint: 1 for someone put before duty, or −1 for someone let down.
  nature-hint: "It sets the dice for the whole conflict: Muscle, Brains or Heart."
  attack-hint: Each die that you keep deals a box to your target.
  defend-hint: Each die that you keep spares you a box.
  domain-hint: Muscle for deeds, Brains for thinking, Heart for people.
  difficulty-hint: It comes off your highest die. 0 for most things, 1 or 2 for a feat.
  rerolls-hint: Each strength or weakness that fits rerolls one die.
  trait-hint: The one that fits what is happening.
  power-hint: It raises your best dice, unless its own die shows 1.
  relation-hint: On a 6, its intensity is added to your highest die. Otherwise it drops by 1.
  inflicts-hint: A name for the weakness that your blow causes, such as “Dazed”.
  helped_by-hint: Each point adds 1 to the score, up to 3 in all.

aliases:
  major: [Villain]
  both: [Both]
  kind: [Kind]
  knows: [Knows]
