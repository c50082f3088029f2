steps:
  roll: >-
    {{ who }}’s {{ domain | label }} {{ plural(faces | length, "die shows", "dice show", number=false) }} {{ faces | list }}.
  strength: >-
    {{ who }} calls on the strength “{{ trait }}” and rerolls the {{ old }}:
    {% if new == old %}still a {{ new }}.{% elif new > old %}up to {{ new }}.{% else %}down to {{ new }}, and it stands.{% endif %}
  weakness: >-
    The GM calls on {{ who }}’s weakness “{{ trait }}” and rerolls the {{ old }}:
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
    {% if difficulty %}{{ who }}’s highest die, {{ highest }}, less difficulty {{ difficulty }}, scores {{ score | string | replace("-", "−") }}.
    {% else %}{{ who }}’s highest die is the score: {{ score }}.{% endif %}
    {% if result == "yes-and" %}It works, and then some!{% elif result == "yes" %}It works.{% else %}It fails, and things get worse.{% endif %}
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
    {% if excess %}The rest is lost.{% endif %}{% endif %}
  weakened: >-
    {{ who }} reaches the last {{ "box" if left == 1 else "two boxes" }} and gains a temporary
    weakness{% if name %}: “{{ name }}”{% endif %}.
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
  one-side: A conflict needs two sides. Add an opponent, or move someone to another side.
  no-move: Everyone who is still in must attack or defend.
  one-posture: Choose either to attack or to defend.
  self-attack: Nobody can attack themselves. Choose another target.
  defender-inflicts: Only an attack can inflict a weakness.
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
  ready: Ready?
  ongoing: To be continued…
  won: Victory!
  draw: A draw!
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
  kind: Kind
  love: Love
  work: Work
  friendship: Friendship
  family: Family
  knows: Knows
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
  gauge-hint: Leave it empty for 4 boxes, or 2 for a minor character.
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
  from-hint: Left empty, a strength takes the lowest die and a weakness the highest.
  to: New face
  power: Power
  power-die: Power die
  relation: Relation
  relation-die: Relation die
  die: Die
  inflicts: Weaknesses to inflict

aliases:
  major: [Villain]
  both: [Both]
