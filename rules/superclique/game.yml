title: Superclique
tagline:
  en: You and your friends, with superpowers. Three abilities, three tricks, and sixes that keep rolling.
  fr: Vous et vos amis, avec des superpouvoirs. Trois Capacités, trois techniques, et des 6 en cascade.
version: 2015.05
languages: [en, fr]
accent: "#1559b7"
pages: [index, characters, actions, fights, scene, odds, rulings, edge-cases, glossary, credits]

credits:
  en: Superclique (Supergänget) is a game by Tobias Radesäter. This is an unofficial restatement of its rules.
  fr: Superclique (Supergänget) est un jeu de Tobias Radesäter. Ceci est une reformulation non officielle de ses règles.

sources:
  summary-2015:
    title: {en: "A summary on the Anniceris blog, May 2015", fr: "Résumé du blog Anniceris, mai 2015"}
    url: https://anniceris.blogspot.com/2015/05/superclique-gratuit.html
    second_hand: true
  kids:
    title: {en: "A play report with children, 2009", fr: "Compte rendu d’une partie avec des enfants, 2009"}
    url: http://unsymbolization.blogspot.com/2009/01/supercrew-with-kids.html
    second_hand: true
  review:
    title: {en: "A review of Supercrew, 2011", fr: "Critique de Supercrew, 2011"}
    url: https://eternalsunshineofthenerdymind.blogspot.com/2011/02/supercrew-review.html
    second_hand: true

settings:
  effect_two:
    title: {en: The Effect 2 trick, fr: La technique Effet 2}
    choices: [whole-roll, one-die]
    value: whole-roll
  initiative:
    title: Initiative
    choices: [in-order, highest-only]
    value: in-order
  toughness:
    title: {en: Toughness, fr: Vigueur}
    range: 1-12
    standard: 3
    value: 3

odds:
  effect:
    title: {en: The Effect of a roll, fr: L’Effet d’un jet}
    by:
      dice: {en: Dice, fr: Dés}
      at_least: {en: Effect of at least, fr: Effet minimal}
    chances:
      chance: {en: Chance, fr: Probabilité}
    bars: [chance]
  damage:
    title: {en: The damage of an attack, fr: Les dégâts d’une attaque}
    by:
      at_least: {en: Damage of at least, fr: Dégâts minimaux}
      attack: {en: Attack dice, fr: Dés d’attaque}
      defence: {en: Defence dice, fr: Dés de défense}
    chances:
      chance: {en: Chance, fr: Probabilité}
    bars: [chance]

reference:
  - title: {en: A round of a fight, fr: Un tour de combat}
    flow: true
    rules: [defence, initiative, damage, knocked-out, recovery]
  - title: {en: Rolling, fr: Lancer les dés}
    rules: [effects, sixes, hero-points, anecdote, tricks, support]
  - title: {en: Making a hero, fr: Créer un héros}
    rules: [abilities]

cards:
  - title: {en: Effects and sixes, fr: Les Effets et les 6}
    rules: [effects, sixes]

play_cards:
  - {title: {en: Reroll, fr: Relance}, icon: again, rules: [trick-reroll], copies: 3}
  - {title: {en: Five, fr: Dé à 5}, icon: star, rules: [trick-five], copies: 3}
  - {title: {en: Effect 2, fr: Effet 2}, icon: bolt, rules: [trick-effect-two], copies: 3}
