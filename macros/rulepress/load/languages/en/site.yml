book:
  games: Games
  untranslated: This page has not been translated into English.
  stale: The original of this page has changed since it was translated, so parts of it may be out of date.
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
  about-reference: The rules at a glance. Print one for each player.
  download-cards: Cards
  about-cards: To cut out, with their backs. Print on both sides, or the fronts alone.
  download-sheet: Blank character sheet
  about-sheet: Fill it in on screen, or print it and use a pencil.
  download-rulebook: Rulebook
  about-rulebook: The whole book, examples included.
  download-booklet: Booklet
  about-booklet: The rulebook at half size. Print on both sides, flipping on the short edge, then fold and staple.
  download-interior: Interior for a print shop
  about-interior: The rulebook without its cover, to upload to a print-on-demand service.
  download-cover: Cover for a print shop
  about-cover: The back, the spine and the front, to upload with the interior.
  download-epub: E-book
  about-epub: The rulebook for an e-reader or a phone, in type of any size.
  a5: A5
  half-letter: Half letter
  languages: Languages
  all-pages: All pages
  see-all: See the whole list…
  go-to-rule: Go to a rule
  shortcut-quick-reference: Reference
  shortcut-builder: Character
  shortcut-table: Play
  search-nothing-in: "Nothing in {{ title }} for “{{ words }}”."
  search-nothing: "Nothing for “{{ words }}”."
  search-corrected: "Results for “{{ words }}”:"
  search-downloads: PDF files to print, such as the rulebook, the cards and a blank character sheet, and a copy of the game to keep offline.
  search-everywhere: Search the whole site
  search-close: Close the search
  search-failed: The search could not be loaded. Check your connection, and try again.
  copy-link: "Copy the link to “{{ title }}”"
  to-dark: Switch to the dark theme
  to-light: Switch to the light theme
  not-found: There is no such page
  to-home: Go to the home page
