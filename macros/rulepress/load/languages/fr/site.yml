book:
  games: Jeux
  untranslated: Cette page n’est pas traduite en français.
  stale: L’original de cette page a changé depuis sa traduction. Certains passages ne sont peut-être plus à jour.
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
  about-reference: Les règles en un coup d’œil. Prévoyez-en une par personne.
  download-cards: Cartes
  about-cards: À découper, avec leur dos. À imprimer en recto verso, ou en recto seul.
  download-sheet: Fiche de personnage vierge
  about-sheet: À remplir à l’écran, ou au crayon une fois imprimée.
  download-rulebook: Livre de règles
  about-rulebook: Le livre entier, exemples compris.
  download-booklet: Livret
  about-booklet: Le livre de règles en demi-format. Imprimez en recto verso sur le bord court, pliez, agrafez.
  download-interior: Intérieur pour l’imprimeur
  about-interior: Le livre de règles sans sa couverture, à envoyer à un service d’impression à la demande.
  download-cover: Couverture pour l’imprimeur
  about-cover: Le recto, le dos et le verso, à envoyer avec l’intérieur.
  download-epub: Livre numérique
  about-epub: Le livre de règles pour liseuse ou téléphone, dans la taille de texte de votre choix.
  a5: A5
  half-letter: Demi-lettre
  languages: Langues
  all-pages: Toutes les pages
  see-all: Voir toute la liste…
  go-to-rule: Aller à une règle
  shortcut-quick-reference: Aide de jeu
  shortcut-builder: Personnage
  shortcut-table: Jouer
  search-nothing-in: "Rien dans {{ title }} pour « {{ words }} »."
  search-nothing: "Rien pour « {{ words }} »."
  search-corrected: "Résultats pour « {{ words }} » :"
  search-downloads: Les PDF à télécharger et à imprimer, dont le livre, les cartes et la fiche de personnage vierge, et une copie du jeu à garder hors ligne.
  search-everywhere: Chercher dans tout le site
  search-close: Fermer la recherche
  search-failed: La recherche n’a pas pu être chargée. Vérifiez votre connexion, puis réessayez.
  copy-link: "Copier le lien vers « {{ title }} »"
  to-dark: Passer au thème sombre
  to-light: Passer au thème clair
  not-found: Cette page n’existe pas
  to-home: Retour à l’accueil
