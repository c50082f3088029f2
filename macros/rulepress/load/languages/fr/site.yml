book:
  games: Jeux
  untranslated: Cette page n’est pas traduite en français.
  quick-reference-lead: Toutes les règles en vigueur, sans les commentaires.
  in-full: "Avec des exemples :"
  gallery: Galerie
  gallery-lead: Choisissez un personnage, imprimez sa fiche, et à vous de jouer.
  gallery-empty: Ce jeu ne propose pas de personnages prétirés.
  downloads: À imprimer
  downloads-lead: Tout est économe en encre et se lit bien en noir et blanc. Imprimez en taille réelle (100 %).
  no-downloads: Cette copie du site a été construite sans ses PDF.
  for-the-table: Pour la table
  ready-to-play: Prêts à jouer
  preview: "Première page : {{ title }}"
  page-count: '{{ plural(count, "page", "pages") }}'
  download-reference: Aide de jeu
  about-reference: Toutes les règles sur une feuille. Prévoyez-en une par personne.
  download-cards: Cartes
  about-cards: Neuf par page, avec leur dos. À imprimer en recto verso, ou en recto seul.
  download-sheet: Fiche de personnage vierge
  about-sheet: À remplir à l’écran, ou au crayon une fois imprimée.
  download-rulebook: Livre de règles
  about-rulebook: Le livre entier, exemples compris.
  languages: Langues
