# The toolkit's words on paper. A game replaces any of them under `book:` in its words.yml.
book:
  rulebook-title: Rulebook
  table-of-contents: Contents
  see-page: p.
  see-online: online
  site-address: This book is also online.
  site-code: QR code of the site’s address
  book-isbn: ISBN {{ isbn }}
  ebook-isbn: "ISBN of the printed book: {{ isbn }}"
  ebook-access: The text reflows at any size, and examples are told in words, step by step.
  ebook-undescribed: Some pictures have no description.
  book-index: Index
  book-sources: Sources
  rulings-head: '{{ plural(count, "Our ruling", "Our rulings", number=false) }}'
  tables-head: Tables
  no-rules-yet: This game has no rules written yet.
  card-deck: Cards
  character-card: Character
  print-size: Print at 100% (actual size), not “fit to page”.
  print-sides: Two-sided, flip on the long edge. Fronts only? Print the odd pages.
  print-cut: Cut along the marks on this side. Each card is {{ width }} × {{ height }} mm.
  print-sheet: Sheet {{ number }} of {{ count }}
  sheet-portrait: Portrait
  sheet-name: Name
  sheet-notes: Notes
  next-round-step: "Next round: back to step {{ number }}"
