# The toolkit's words for rules, strips and odds. A game replaces any of them under `book:` in its words.yml.
book:
  "yes": "yes"
  "no": "no"
  rule: Rule
  ruling: Our ruling
  first-hand: "Source:"
  second-hand: "Reported by:"
  is-second-hand: second-hand
  shown-in: "See it played:"
  more-examples: '{{ plural(count, "more example", "more examples") }}'
  permalink: Lasting link to this rule
  setting: "{{ title }}: {{ value }}"
  in-force: Reading in force ({{ reading }})
  not-in-force: Other reading, not in force ({{ reading }})
  dormant: Not in force
  house-rules: House rules
  version: Version {{ version }}
  gm-edition: For the game master
  example: Example
  excerpt: From the example
  round: Round {{ number }}
  refused: Not allowed!
  checked: Checked by the engine
  checked-means: The game’s engine replayed this example when the book was built, and agreed with it. This is its source.
  die: die showing {{ face }}
  sided-die: d{{ sides }} showing {{ face }}
  was: was {{ face }}
  from-to: from {{ before }} to {{ after }}
  boxes: '{{ ticked }} of {{ plural(size, "box", "boxes") }} ticked'
  ticks: '{{ ticked }} of {{ plural(size, "tick", "ticks") }} made'
  track: at {{ value }}, on a scale from {{ low }} to {{ high }}
  clock: '{{ filled }} of {{ plural(size, "segment", "segments") }} filled'
  card: "{{ rank }} of {{ suit }}"
  joker: Joker
  rank-11: jack
  rank-12: queen
  rank-13: king
  rank-14: ace
  suit-clubs: clubs
  suit-diamonds: diamonds
  suit-hearts: hearts
  suit-spades: spades
  rule-rolls: >-
    {% if who %}{{ who }} rolls{% else %}The roll is{% endif %} {{ faces or "no dice" }}{% for name, value in inputs
    %}{{ " (" if loop.first else ", " }}{{ name | label }}: {{ value | label }}{{ ")" if loop.last else "" }}{% endfor %}.
  rule-gives: The result is {{ result }}.{% for words in told %} “{{ words }}”{% endfor %}
  rule-lacks: Pick a character who has each score of this roll.
  odds-result: Result
  odds-chance: Chance
  roll-table: Roll
  roll-table-named: Roll on {{ title }}
  mark-kept: kept
  mark-beaten: beaten
  mark-tied: tied
  mark-left-over: left over
  mark-rerolled: rerolled
  mark-raised: raised
  mark-changed: changed
  mark-aside: set aside
  mark-hit: counts
  mark-miss: misses
  mark-chained: extra die
  odds: Odds
  quick-reference: Quick reference
  other-rules: Rules
  sheet: Character sheet
  a4: A4
  letter: Letter
  learn: Learn
  look-up: Look up
  play-now: Play
  print: Print
