book:
  errata-title: "{{ title }}: what has changed{% if version %} in version {{ version }}{% endif %}"
  errata-legend: Words that are ~~struck out~~ have gone, and those in **bold** are new.
  errata-none: Nothing has changed.
  errata-added: new
  errata-removed: removed
  errata-field: "{{ label }}:"
  errata-more-figures: '{{ plural(count, "other figure has", "other figures have") }} moved less.'
  errata-game: The game
  errata-rule: Rules
  errata-page: Other text
  errata-setting: Settings
  errata-dice: Dice
  errata-deck: Decks
  errata-table: Tables
  errata-character: Characters
  errata-example: Examples that now end otherwise
  errata-odds: Odds
  errata-play: At the table
  errata-play-note: Some scenes may now end otherwise, even with the same dice.
  errata-book: The book’s names and credits
  errata-form: A roll, a link, a picture, an example or the layout has changed here.
