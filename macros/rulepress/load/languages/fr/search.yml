book:
  search-small-words: >-
    a à ai alors après as au aussi autre aux avant avec avoir c ça ce cela ces cet cette cas chaque combien
    comme comment d dans de déjà des dire dois doit donc dont droit du durant elle elles en encore entre es est et être
    eux exactement faire fais fait faut fois fonctionne fonctionnement fonctionnent font gère gérer il ils j je l la le
    les leur leurs lors lorsqu lorsque lui m ma maintenant mais marche marchent me même mes moi mon n ne ni nos notre nous on
    ont ou où par pas passe pendant peut peuvent peux possible pour pourquoi puis qu quand que quel quelle quelles
    quelqu quels qui quoi règle règles s sa sans se sert servent ses si signifie soit son sont suis sur t ta te tes
    ton tous tout toute toutes tu un une utilise utiliser va veut veux vos votre vous y
  search-synonyms: >-
    égalité, ex aequo, exaequo, égal, égaux, match nul, même résultat, même score, même chiffre, même valeur;
    dégâts, dommages, blessure, blessé, blesser;
    points de vie, pv, santé, vie, résistance, endurance;
    soin, soigner, guérir, guérison, récupérer, récupération, regagner, repos, reposer, recharger;
    mort, mourir, meurt, tuer, tué, ko, assommé, à terre, au tapis, inconscient, hors jeu, hors combat, vaincu, zéro, 0;
    gagner, victoire, vainqueur, remporter; perdre, défaite; fin, finir, finit, terminer, arrêter;
    attaque, attaquer, frapper, toucher, taper; défense, défendre, parer, parade, esquive, bloquer, protéger;
    combat, conflit, bagarre, baston, bataille, affrontement, duel, battre;
    initiative, ordre du tour, ordre de jeu, commence, en premier;
    sortilège, un sort, le sort, des sorts, les sorts;
    tour, round, manche; simultané, en même temps, à la fois, d un coup;
    aider, aide, soutien, soutenir, assister, entraide, coopérer, coup de main;
    allié, ami, coéquipier, copain, équipe;
    ennemi, adversaire, vilain, méchant, monstre, pnj, boss, opposant;
    sbire, figurant, larbin, homme de main, personnage secondaire;
    maître du jeu, maître de jeu, meneur, meneuse, mj, conteur;
    personnage, perso, héros, pj;
    création, créer, créa, fabriquer, construire, générer, nouveau;
    prétiré, pré tiré, galerie; fiche, feuille;
    caractéristique, carac, attribut, stat; compétence, capacité, talent; pouvoir, superpouvoir;
    test, jet, lancer; réussite, réussir, succès; échec, échouer, rater;
    critique, explosif, exploser; difficulté, seuil, difficile;
    relance, relancer, rejouer, reroll; supplémentaire, bonus, en plus, en trop, de plus, restant;
    malus, pénalité, handicap; faiblesse, défaut, désavantage; force, atout, avantage;
    probabilité, proba, chances, pourcentage, statistiques;
    gagner, obtenir, acquérir; dépenser, payer, coût, coûter; maximum, max, limite, plafond;
    plusieurs, multiple, groupe, mêlée, contre un, surnombre; deux fois, double;
    cumuler, combiner, additionner, ajouter; changer, modifier; choisir, choix, décider;
    retard, retardataire, rejoindre, arriver, en cours de route, renfort; fuir, fuite, enfuir; abandonner, capituler;
    expérience, xp, progression; équipement, matériel, objet, inventaire;
    persuader, convaincre, négocier, intimider, dispute, social; opposition, comparer; hasard, aléatoire;
    garder, conserver, reporter; meilleur, plus fort, plus haut; pire, plus faible, plus bas; cible, viser, cibler; cible, ennemi, victime;
    aide de jeu, référence rapide, résumé, récap, mémo, antisèche, écran; table de jeu, lanceur de dés, lanceur, jouer en ligne;
    interroger, interrogatoire, procès;
    aventure, scénario, scénar, partie, séance; imprimer, télécharger, pdf; auteur, crédits, écrit;
    2, deux; 3, trois; 4, quatre; 5, cinq; 6, six;
  search-topics: >-
    alchimie alignement argent arme armure artisanat baguette barde bouclier chute classe clerc démon discrétion distance
    donjon dragon druide elfe encombrement épée épuisement expérience faim folie fuir gobelin grimoire inventaire langue
    lutte magicien magie magique maladie malédiction mana monnaie monture multiclassage nage nain niveau noyade or orc
    paladin parchemin piège piratage pistolet poison potion poursuite prêtre race rituel sauvegarde sorcier sortilège
    stress surprise trésor troll vaisseau vampire véhicule xp zombie zone
