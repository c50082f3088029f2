book:
  try-it: Essayer
  try-hint: Touchez un dé et choisissez une autre face.
  try-no-dice: On ne lance aucun dé dans cet exemple.
  try-yours: C’est maintenant votre version.
  try-faces: Choisissez une face
  try-cancel: Laisser ce dé tel quel
  try-roll: Tout relancer
  try-back: Revenir au livre
  try-onward: Jouer la suite
  try-other-dice: "Autres dés lancés :"
  try-rolled: tout juste lancé
  try-rolled-note: '{{ plural(count, "Le dé entouré a été lancé", "Les dés entourés ont été lancés", number=false) }} pour vous.'
  try-over: La scène se termine désormais ici.
  try-parted: La suite prévue par le livre ne tient plus, alors on s’arrête ici.
  try-misfit: Les actions du livre ne sont plus possibles. Changez autre chose, ou revenez au livre.
  engine-loading: Chargement des règles du jeu…
  engine-fetch: Impossible de charger le jeu. Vérifiez votre connexion, puis réessayez.
  engine-stale: Le livre a changé, ou la connexion est coupée. Rechargez la page.
  engine-unsupported: Ce navigateur ne peut pas faire tourner le jeu. Essayez-en un plus récent.
  engine-timeout: Le moteur du jeu ne répondait plus et a été arrêté. Essayez autre chose.
  engine-crash: Le moteur du jeu a rencontré une erreur. Essayez autre chose, et prévenez l’auteur du livre.
  needs-server: Cette page fonctionne sur un site web, pas depuis un dossier. Mettez le site en ligne, ou lancez « rulepress serve ».
  keep-offline: Garder hors ligne
  offline-about: Enregistre ce jeu dans votre navigateur, pour lire, chercher et jouer sans réseau. Les PDF n’en font pas partie. Il se met à jour quand vous l’ouvrez en ligne.
  offline-keeping: Enregistrement du jeu…
  offline-kept: Ce jeu fonctionne maintenant hors ligne. Pour l’ouvrir comme une appli, ajoutez le site à votre écran d’accueil depuis le menu du navigateur.
  offline-forget: Supprimer la copie hors ligne
  offline-full: Il n’y a pas assez de place sur cet appareil. Libérez-en, puis réessayez.
  offline-failed: Impossible d’enregistrer le jeu. Vérifiez votre connexion, puis réessayez.
  offline-unsupported: Ce navigateur ne peut pas garder le jeu hors ligne ici. Il faut une adresse en https, hors navigation privée.
  not-kept-title: Vous êtes hors ligne
  not-kept: Cette page n’est pas enregistrée sur cet appareil. Une fois en ligne, touchez « Garder hors ligne » dans les téléchargements de son jeu.
  not-kept-home: Retour à l’accueil
