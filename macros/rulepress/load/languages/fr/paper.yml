book:
  rulebook-title: Livre de règles
  table-of-contents: Sommaire
  see-page: p.
  see-online: en ligne
  site-address: Ce livre est aussi en ligne.
  site-code: Code QR de l’adresse du site
  book-isbn: ISBN {{ isbn }}
  ebook-isbn: "ISBN du livre imprimé : {{ isbn }}"
  ebook-access: Le texte s’adapte à toutes les tailles, et les exemples sont racontés étape par étape.
  ebook-undescribed: Certaines images n’ont pas de description.
  book-index: Index
  book-sources: Sources
  rulings-head: '{{ plural(count, "Notre arbitrage", "Nos arbitrages", number=false) }}'
  tables-head: Tables
  no-rules-yet: Ce jeu n’a pas encore de règles écrites.
  card-deck: Cartes
  character-card: Personnage
  print-size: Imprimez à 100 % (taille réelle), sans ajuster à la page.
  print-sides: Recto verso, bord long. Rectos seuls ? Imprimez les pages impaires.
  print-cut: Coupez de ce côté, le long des repères. Une carte fait {{ width }} × {{ height }} mm.
  print-sheet: Planche {{ number }} sur {{ count }}
  sheet-portrait: Portrait
  sheet-name: Nom
  sheet-notes: Notes
  next-round-step: "Tour suivant : retour à l’étape {{ number }}"
