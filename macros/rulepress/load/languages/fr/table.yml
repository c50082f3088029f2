book:
  builder: Créer un personnage
  builder-new: Nouveau
  builder-ready: Prétirés
  builder-random: Au hasard
  builder-kept: Mes personnages
  builder-unnamed: Sans nom
  builder-form: Modifier
  builder-sheet: Fiche
  builder-finished: "Rien ne manque à {{ name }} : en jeu !"
  builder-unfinished: "À compléter : {{ labels | list }}."
  builder-more-advice: (+ {{ plural(count, "conseil", "conseils") }})
  builder-print-sheet: Imprimer la fiche
  builder-print-card: Imprimer la carte
  builder-removed: "Retiré : {{ what }}"
  builder-undone: "Annulé : {{ labels | list }}."
  builder-redone: "Rétabli : {{ labels | list }}."
  builder-ticked: "{{ label }}, cases cochées"
  builder-advice-off: Masquer les conseils de création
  builder-advice-on: Afficher les conseils de création
  builder-to-table: Passer à la table

  table: Table de jeu
  table-new: Nouvelle aventure
  table-kept: Mes aventures
  table-scene: Scène {{ number }}
  table-goes-on: L’aventure continue. Ceux qui ont déjà joué reprennent là où ils en étaient.
  table-prepared: Partir d’une scène du livre
  table-section: Lire la scène dans le livre
  table-section-why: pour l’adapter à votre équipe, puis cochez ou décochez les portraits.
  table-section-after: pour connaître la suite.
  table-sheet: Sa fiche
  table-how-afterwards: "Les dés sont tombés. Touchez une ligne pour ajouter : {{ labels | join(', ') }}."
  table-play: Que jouez-vous ?
  table-cast: Personnages
  table-built: Personnages des joueurs
  table-heroes: Héros du livre
  table-opponents: Adversaires du livre
  table-ready: Personnages du livre
  table-met: Déjà rencontrés
  table-in-scene: Dans cette scène. Touchez un nom pour les détails.
  table-recast: Faire entrer quelqu’un
  table-resume: Reprendre
  table-build: Créer votre propre personnage
  table-extra: Quelqu’un d’autre, par son nom
  table-copy: Un de plus comme {{ name }}
  table-details: Détails
  table-more: Autres options
  table-title: Titre de la scène
  table-begin: Commencer
  table-controls: Personnages et dés
  table-how: Touchez un personnage pour changer son action, puis lancez. À chaque tour, les autres gardent la leur.
  table-how-volunteers: Touchez le personnage qui agit, choisissez son action, puis lancez.
  table-pick: Choisissez qui agit
  table-acts: Agit à ce tour
  table-roll-for: Lancer pour {{ names | list }}
  table-second-thoughts: Un oubli ? Modifier cette action
  table-unanswered: '{{ plural(count, "question", "questions") }} sans réponse'
  table-story: Tout le récit
  table-whole-scene: Scène {{ number }}, pas à pas
  table-odds: Chances
  table-odds-title: Si la scène est jouée jusqu’au bout
  table-how-plain: Lancez les dés pour jouer le premier tour.
  table-choose: Choisir…
  table-rest: Passe son tour
  table-afterwards: Sur ce jet
  table-real: Vrais dés
  table-roll: Lancer
  table-enter: Vos dés
  table-finish: Lancer le reste pour moi
  table-again: Relancer
  table-undo: Annuler
  table-next-scene: Scène suivante
  table-next-roll: Autre jet
  table-roller: Qui fait le jet. Touchez son nom pour les détails.
  table-save: Enregistrer la page
  table-save-why: « Enregistrer la page » donne un fichier texte (.md) de toute l’aventure. Gardez-le ou envoyez-le, et « Ouvrir » la reprend sur n’importe quel appareil.
  table-name: Nom de l’aventure
  table-name-none: Celui de sa première scène
  table-replayed: "{{ name }} (copie rejouée)"
  table-replayed-here: est la copie, et c’est elle qui est ouverte. L’original est intact, dans « Mes aventures ».
  table-ends: "La scène se termine désormais après le tour {{ number }}. {{ told }}"
  table-stops: "La scène s’arrête désormais après le tour {{ number }}, car une action du suivant n’est plus permise. {{ told }}"
  table-stops-at-once: "La scène s’arrête désormais dès le début, sur une action qui n’est plus permise. {{ told }}"
  table-rules-changed: Les règles ont changé
  table-retold: '{{ plural(count, "scène se passerait", "scènes se passeraient") }} autrement aujourd’hui'
  table-old-ending: Quand vous l’avez jouée
  table-new-ending: Avec les règles actuelles
  table-other-dice: Les règles demandent désormais d’autres dés que ceux qui ont été lancés.
  table-no-ending: Elle n’est plus jouable.
  table-redo: Rétablir
  table-take-back: Annuler le tour {{ number }}
  table-goes-on-afresh: L’aventure continue. Dans ce jeu, chacun repart de sa fiche à chaque scène.
  table-section-mustered: pour son récit. L’opposition est ajustée au nombre de héros.
  table-update: "{{ name }} a une fiche modifiée, qui compte à partir de maintenant."
  table-update-older: "{{ name }} continue avec la même fiche. Ce navigateur en garde une plus ancienne, qui changerait ceci :"
  table-older-sheet: Jouer avec la plus ancienne
  table-overruled: "{{ label }}, compte tenu de ce qui a été gagné et dépensé en jeu : {{ points }}."
  table-old-sheet: Garder l’ancienne fiche
  table-history: Ce qui s’est passé reste acquis, et les nouvelles règles valent pour la suite. Si elles changent une scène passée, celle-ci garde son récit et ses dés, mais perd ses images.
  table-misfit: Cette scène a été jouée avec les anciennes règles, et s’arrête donc ici. La suivante repart de ce qui s’est passé.
  table-older: anciennes règles
  table-older-rules: Jouée avec d’anciennes règles.
  table-no-story: Son récit n’a pas été conservé. Ses actions et ses dés figurent dans la page enregistrée.
  table-noted: Compris
  table-mend: Rejouer une copie avec les règles actuelles
  table-stale: Le jeu a trop changé pour relire ce que les personnages gardent des scènes précédentes.
  table-accept: Le recalculer avec les règles actuelles
  table-former: "Avant le changement de règles, elle finissait ainsi : {{ told }}"

  desk-needs-script: Cette page a besoin de JavaScript. Le reste du livre se lit sans.
  desk-close: Fermer
  save-file: Enregistrer
  share: Partager
  share-link: Voici le lien à copier.
  share-copied: Le lien est copié. Il contient tout, et s’ouvre donc sur n’importe quel appareil.
  share-too-long: Ce lien dépasse 2 000 caractères. C’est trop pour un message sur Discord et dans d’autres applis. Envoyez plutôt le fichier, ou copiez le lien ci-dessous.

  field-name: Nom
  field-short: Nom court
  field-short-hint: Facultatif. Celui que le récit emploie, si le nom est long.
  field-gender: Genre
  field-gender-hint: Facultatif. Il ne sert qu’aux accords dans le récit.
  field-gender-f: Féminin
  field-gender-m: Masculin
  field-notes: Notes

  form-none: Aucun
  form-needed: À remplir
  form-add: Ajouter
  form-add-to: "Ajouter : {{ label }}"
  form-add-named: En ajouter, par son nom
  form-remove: "Retirer : {{ label }}"
  form-less: "{{ label }} : un de moins"
  form-more: "{{ label }} : un de plus"
  form-at-least: Il en faut au moins {{ count }}.
  form-number: >-
    Écrivez un nombre entier{% if high is not none %} de {{ low }} à {{ high }}{% elif low is not none %}, {{ low }} ou plus{% endif %}.

  open: Ouvrir
  open-paste: Ou collez un lien
  open-link: Ouvrir le lien
  open-file: Ouvrir un fichier
  open-too-big: C’est trop gros pour être un personnage ou une scène. Rien n’a été ouvert.
  open-not-text: Ce n’est pas un fichier texte. Choisissez un fichier .yml ou .md.
  open-bad-yaml: Ce fichier est illisible à la ligne {{ line }}. Corrigez-le dans un éditeur de texte, puis rouvrez-le.
  open-foreign-file: Ce fichier est fait pour un autre jeu, « {{ game }} ». Ouvrez-le dans les pages de ce jeu.
  open-foreign-scene: Ce jeu ne connaît pas ce type de scène. Elle vient peut-être d’un autre jeu.
  open-foreign-link: Ce lien est fait pour un autre jeu, ou pour une autre page.
  open-broken-link: Ce lien est abîmé ou tronqué. Redemandez-le, ou demandez un fichier.
  open-not-a-character: Ce n’est ni un personnage ni une scène de ce jeu.
  open-not-a-scene: Il n’y a pas de scène là-dedans.
  open-no-earlier-scene: Cette scène fait suite à « {{ name }} », qui n’est ni avec elle ni montrée dans le livre. Réunissez les deux scènes dans un même fichier.
  open-unplayable: Cette scène est injouable. Elle n’a pas été ouverte.
  open-spare-dice: Cette scène contient des dés que les règles ne font jamais lancer.

  kept-where: Tout reste dans ce navigateur, sur cet appareil. Rien n’est envoyé.
  kept-persistent: Le navigateur s’est engagé à ne rien effacer de lui-même.
  kept-fragile: Le navigateur peut tout effacer pour faire de la place, alors exportez de temps en temps.
  kept-export: Tout exporter
  kept-import: Importer
  kept-imported: C’est importé. Rien de ce qui était là n’est perdu.
  kept-not-a-backup: Ce fichier ne vient pas de « Tout exporter », ou il est abîmé. Rien n’a été importé.
  kept-too-new: Ceci vient d’une version plus récente du site. Connectez-vous et rechargez la page.
  kept-storage-fails: >-
    Le stockage de ce navigateur est plein ou désactivé : vos changements ne sont pas conservés. Vous pouvez
    continuer, mais enregistrez un fichier ou un lien avant de partir.
  kept-delete: Supprimer
  kept-received: fait maintenant partie de vos personnages.
  kept-deleted: est dans la corbeille, d’où vous pouvez le restaurer.
  kept-bin: Corbeille
  kept-restore: Restaurer
  kept-erase: Supprimer pour de bon
  kept-strays: Ce navigateur garde aussi des éléments d’un autre livre, dont le jeu porte le même nom.
  kept-adopt: Les reprendre ici
  kept-own-ticks: Les cases cochées sur une fiche sont un aide-mémoire personnel, et ne changent rien à la table de jeu.
  kept-rival-newer: "{{ title }} : cette version est plus récente que la vôtre"
  kept-rival-older: "{{ title }} : cette version est plus ancienne que la vôtre"
  kept-rival-other: "{{ title }} : cette version diffère de la vôtre"
  kept-replace: Remplacer la mienne
  kept-both: Garder les deux
  kept-mine: Ne garder que la mienne
  kept-replace-undo-character: Si vous remplacez la vôtre, vous pourrez la récupérer en ouvrant sa fiche dans « Créer un personnage », avec « Annuler ».
  kept-replace-undo-scene: Si vous remplacez la vôtre, vous pourrez la récupérer en ouvrant l’aventure à la table, avec « Annuler ».
  kept-replaced: a remplacé la version que vous aviez.
  kept-bring-back: Récupérer la mienne
  kept-unchanged: fait partie de vos personnages, dans la version que vous aviez.
  kept-reached: Jouée jusqu’à
  kept-delete-question: Supprimer pour de bon ?

  problem-bad-face: Le dé n’a pas cette face.
  problem-bad-value: Le jeu n’admet pas cette valeur.
  problem-missing-key: Il reste un choix à faire ici.
  problem-not-in-cast: Ce personnage n’est pas dans la scène.
  problem-too-few: Il n’y en a pas assez. Ajoutez-en.
  problem-limit: Il y en a trop. Retirez-en.
  problem-unknown-character: Le jeu n’a pas ce prétiré.
  problem-unknown-key: Le jeu n’a pas cette rubrique.
  problem-unknown-name: Rien ne porte ce nom dans le jeu.
  problem-unknown-play: Le jeu ne connaît pas ce type de scène.
  problem-duplicate: Ceci figure deux fois. Changez l’un des deux.
  problem-time-limit: Le moteur du jeu a mis trop de temps, et a été arrêté.
  problem-adventure: La scène précédente n’est plus jouable.
  problem-crash: Le moteur du jeu a échoué. Son auteur aimerait le savoir.
  problem-other: Le jeu n’accepte pas cela.
  problem-details: Détails, en anglais
