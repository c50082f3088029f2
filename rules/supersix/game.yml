title: SuperSix
tagline:
  en: Fist fights and courtroom showdowns, settled by the same handful of dice.
  fr: Bagarres ou joutes au tribunal, tout se règle avec la même poignée de dés.
version: 2016.03
languages: [en, fr]
default_audience: gm
accent: "#c62828"
pages: [index, characters, actions, conflicts, scene, game-master, odds, rulings, edge-cases, glossary, credits]

credits:
  en: SuperSix is a game by Éric Blaise. This is an unofficial restatement of its rules.
  fr: SuperSix est un jeu d’Éric Blaise. Ceci est une reformulation non officielle de ses règles.
imprint:
  en: Unofficial. A game by Éric Blaise
  fr: Non officiel. Un jeu d’Éric Blaise

sources:
  conflicts-2016:
    title: {en: "Post on conflicts, March 2016", fr: "Billet sur les conflits, mars 2016"}
    url: https://supersix.fr/gerer-conflits-v3/
  playtest:
    title: {en: Playtest notes, fr: Notes de test}
    url: https://supersix.fr/playtest-supersix-du-18032016-retours-constructifs/
  gauge:
    title: {en: Post on gauges, fr: Billet sur les jauges}
    url: https://supersix.fr/super-heros-blesses-precision-sur-les-jauges-detat
  difficulty:
    title: {en: Post on difficulty, fr: Billet sur la difficulté}
    url: https://supersix.fr/difficulte-jeu-role-supersix
  relations:
    title: {en: Post on relations, fr: Billet sur les relations}
    url: https://supersix.fr/super-heros-relation-v2/
  moral:
    title: {en: Page on the moral code, fr: Page sur le code moral}
    url: https://supersix.fr/le-code-moral-des-super-heros
  grog:
    title: {en: The game’s entry at Le GRoG, fr: Fiche du jeu sur le GRoG}
    url: https://www.legrog.org/jeux/supersix
    second_hand: true

settings:
  surplus:
    title: {en: Dice left over, fr: Dés supplémentaires}
    choices: [per-action, per-die]
    value: per-action

odds:
  action:
    title: {en: How an action turns out, fr: Issue d’une action}
    by:
      difficulty: {en: Difficulty, fr: Difficulté}
      dice: {en: Dice, fr: Dés}
    chances:
      no_and: {en: "No, and…", fr: "Non, et…"}
      yes: {en: "Yes", fr: Oui}
      yes_and: {en: "Yes, and…", fr: "Oui, et…"}
    bars: [yes_and, yes, no_and]
  exchange:
    title: {en: Boxes dealt by one attack, fr: Cases infligées par une attaque}
    by:
      posture: {en: Target’s posture, fr: Posture de la cible}
      attacker: {en: Attacker’s dice, fr: Dés de l’attaquant}
      target: {en: Target’s dice, fr: Dés de la cible}
    averages:
      mean_ticks: {en: Boxes on average, fr: Cases en moyenne}
    chances:
      any_tick: {en: At least one, fr: Au moins une}
    bars: [mean_ticks]
  power:
    title: {en: A power against a defender with as many dice, fr: Un pouvoir contre un défenseur qui a autant de dés}
    by:
      dice: {en: Dice, fr: Dés}
      puissance: Puissance
      intensity: {en: Intensity, fr: Intensité}
    averages:
      mean_ticks: {en: Boxes on average, fr: Cases en moyenne}
    chances:
      any_tick: {en: At least one, fr: Au moins une}
    bars: [mean_ticks]
  duel:
    title: {en: A duel in which both attack to the end, fr: Un duel où chacun attaque jusqu’au bout}
    by:
      b_gauge: {en: Their boxes, fr: Cases adverses}
      a: {en: Your dice, fr: Vos dés}
      b: {en: Their dice, fr: Dés adverses}
    chances:
      win: {en: Win, fr: Victoire}
      draw: {en: Draw, fr: Nul}
      lose: {en: Lose, fr: Défaite}
    averages:
      mean_rounds: {en: Rounds, fr: Tours}
    bars: [win, draw, lose]

print:
  documents: [reference, cards, rulebook, booklet, sheet]

reference:
  - title: {en: "A conflict, step by step", fr: "Un conflit, pas à pas"}
    flow: true
    rules: [nature, goals, posture, compare-dice, gauge]
    repeat: posture
    example: felicia-grey-trial
    only: [compare-dice]
  - title: {en: During a conflict, fr: Pendant un conflit}
    rules: [attacking, defending, surplus, temporary-weakness, end-of-conflict, groups]
  - title: {en: On any roll, fr: À chaque jet}
    rules: [domains, action, rerolls, powers, relations, relation-or-duty, bonte, new-hero]

cards:
  - title: {en: Starting a conflict, fr: Ouvrir un conflit}
    rules: [nature, goals]
  - title: {en: A round, fr: Un tour}
    rules: [posture, compare-dice]
  - rules: [surplus]
  - rules: [gauge]
  - rules: [temporary-weakness]
  - rules: [end-of-conflict]
  - rules: [groups]
  - title: {en: Taking an action, fr: Tenter une action}
    rules: [domains, action]
  - {character: tiny, copies: 2}

# A pair for each of five players, and four for the game master.
play_cards:
  - {title: {en: Attack, fr: Attaque}, icon: burst, rules: [attacking], copies: 9}
  - {title: {en: Defend, fr: Défense}, icon: shield, rules: [defending], copies: 9}
