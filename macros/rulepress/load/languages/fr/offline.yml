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
  engine-unsupported: Ce navigateur peut lire le livre, mais pas faire tourner le jeu. Mettez-le à jour, ou essayez-en un autre. Sur iPhone, il faut au moins iOS 16.4.
  engine-slow: C’est plus long que prévu.
  engine-wait: Attendre encore
  engine-stop: Arrêter
  engine-timeout: Le moteur du jeu ne répondait plus et a été arrêté. Essayez autre chose.
  engine-crash: Le moteur du jeu a rencontré une erreur. Essayez autre chose, et prévenez l’auteur du livre.
  needs-server: Cette page fonctionne sur un site web, pas depuis un dossier. Mettez le site en ligne, ou lancez « rulepress serve ».
  keep-offline: Garder hors ligne
  offline-about: Enregistre ce jeu dans votre navigateur, pour lire, chercher et jouer sans réseau. Les PDF n’en font pas partie. Il se met à jour quand vous l’ouvrez en ligne.
  offline-keeping: Enregistrement du jeu…
  offline-kept: Ce jeu fonctionne maintenant hors ligne.
  offline-outdated: Ce jeu fonctionne hors ligne. Le site en a une version plus récente, qui n’est pas encore arrivée en entier. Pour la lire tout de suite, supprimez cette copie.
  offline-forget: Supprimer la copie hors ligne
  offline-full: Il n’y a pas assez de place sur cet appareil. Libérez-en, puis réessayez.
  offline-failed: Impossible d’enregistrer le jeu. Vérifiez votre connexion, puis réessayez.
  offline-unsupported: Ce navigateur ne peut pas garder le jeu hors ligne ici. Il faut une adresse en https, hors navigation privée.
  safari-warning: Safari peut effacer ce qui est gardé ici. Que faire ?
  safari-why: >-
    Safari efface les données d’un site après sept jours d’utilisation sans visite. Un site placé sur l’écran d’accueil
    y échappe, mais il démarre vide, car il ne partage rien avec Safari. Donc, dans cet ordre :
  safari-export: Si vous avez déjà créé quelque chose ici, ouvrez « {{ menu }} » et touchez « Tout exporter ».
  safari-install: Dans le menu Partager de Safari, choisissez « Sur l’écran d’accueil » ou, sur Mac, « Ajouter au Dock ».
  safari-import: Ouvrez le site par sa nouvelle icône. Là, touchez « Importer » dans le même menu, puis « Garder hors ligne » dans les téléchargements.
  safari-app: Cette appli ne partage rien avec Safari. Importez un fichier qui en vient, ou collez un lien sous « Ouvrir ».
  not-kept-title: Vous êtes hors ligne
  not-kept: Cette page n’est pas enregistrée sur cet appareil. Une fois en ligne, touchez « Garder hors ligne » dans les téléchargements de son jeu.
  not-kept-home: Retour à l’accueil
