book:
  errata-title: "{{ title }} : ce qui a changé{% if version %} dans la version {{ version }}{% endif %}"
  errata-legend: Les mots ~~barrés~~ ont disparu, et ceux en **gras** sont nouveaux.
  errata-none: Rien n’a changé.
  errata-added: ajout
  errata-removed: retrait
  errata-field: "{{ label }} :"
  errata-more-figures: '{{ plural(count, "autre chiffre a", "autres chiffres ont") }} moins bougé.'
  errata-game: Le jeu
  errata-rule: Règles
  errata-page: Autres textes
  errata-setting: Réglages
  errata-dice: Dés
  errata-deck: Paquets de cartes
  errata-table: Tables
  errata-character: Personnages
  errata-example: Exemples qui finissent désormais autrement
  errata-odds: Probabilités
  errata-play: En jeu
  errata-play-note: Certaines scènes peuvent désormais finir autrement, même avec les mêmes dés.
  errata-book: Noms et crédits du livre
  errata-form: Un jet, un lien, une image, un exemple ou la mise en page a changé ici.
