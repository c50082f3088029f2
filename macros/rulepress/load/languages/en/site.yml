book:
  games: Games
  untranslated: This page has not been translated into English.
  quick-reference-lead: Every rule in force, with no commentary.
  in-full: "With examples:"
  gallery: Gallery
  gallery-lead: Pick a character, print the sheet, and play.
  gallery-empty: This game comes with no ready-made characters.
  downloads: Downloads
  downloads-lead: Everything is light on ink and reads well in black and white. Print at actual size (100%).
  no-downloads: This copy of the site was built without its PDFs.
  for-the-table: For the table
  ready-to-play: Ready to play
  preview: "First page: {{ title }}"
  page-count: '{{ plural(count, "page", "pages") }}'
  download-reference: Quick reference
  about-reference: All the rules on one sheet. Print one for each player.
  download-cards: Cards
  about-cards: Nine to a page, with their backs. Print on both sides, or the fronts alone.
  download-sheet: Blank character sheet
  about-sheet: Fill it in on screen, or print it and use a pencil.
  download-rulebook: Rulebook
  about-rulebook: The whole book, examples included.
  languages: Languages
