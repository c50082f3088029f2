title: Superclique
tagline:
  en: You and your friends, with superpowers. Three abilities, three tricks, and sixes that keep rolling.
  fr: Vous et vos amis, avec des superpouvoirs. Trois Capacités, trois techniques, et des 6 en cascade.
version: 2015.05
languages: [en, fr]
default_audience: gm
accent: "#1559b7"
pages: [index, characters, actions, fights, scene, game-master, odds, rulings, edge-cases, glossary, credits]

credits:
  en: Superclique (Supergänget) is a game by Tobias Radesäter. This is an unofficial restatement of its rules.
  fr: Superclique (Supergänget) est un jeu de Tobias Radesäter. Ceci est une reformulation non officielle de ses règles.
imprint:
  en: Unofficial. A game by Tobias Radesäter
  fr: Non officiel. Un jeu de Tobias Radesäter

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

print:
  documents: [reference, cards, rulebook, booklet, sheet]

reference:
  - title: {en: A round of a fight, fr: Un tour de combat}
    flow: true
    rules: [defence, effects, initiative, damage, knocked-out]
    repeat: defence
  - title: {en: After the fight, fr: Après le combat}
    rules: [recovery]
  - title: {en: On any roll, fr: À chaque jet}
    rules: [sixes, hero-points, anecdote, support]
    example: through-the-vault
  - title: {en: After you roll, fr: Après le jet}
    rules: [tricks, trick-reroll, trick-five, trick-effect-two, tied-tricks]
  - title: {en: Heroes and villains, fr: Héros et vilains}
    rules: [abilities, villain-abilities, villain-tricks, limited-uses]

cards:
  - title: {en: Effects and sixes, fr: Les Effets et les 6}
    rules: [effects, sixes]
  - rules: [hero-points]
  - title: {en: Playing a trick, fr: Jouer une technique}
    rules: [tricks, tied-tricks]
  - rules: [support]
  - rules: [defence]
  - rules: [initiative]
  - title: {en: Getting hurt, fr: Prendre des coups}
    rules: [damage, recovery]
  - title: {en: In and out, fr: Entrées et sorties}
    rules: [knocked-out, latecomers]
  - title: {en: Playing a villain, fr: Jouer un vilain}
    rules: [villain-abilities, villain-tricks, limited-uses]
  - {character: paperjam, copies: 4}

# Tricks for five players and the game master, whose villains have no anecdote.
play_cards:
  - {title: {en: Reroll, fr: Relance}, icon: again, rules: [trick-reroll], copies: 6}
  - {title: {en: Five, fr: Dé à 5}, icon: five, rules: [trick-five], copies: 6}
  - {title: {en: Effect 2, fr: Effet 2}, icon: two, rules: [trick-effect-two], copies: 6}
  - {title: Anecdote, icon: speech, rules: [anecdote], copies: 5}
