site_name: Rulepress
site_description: Two superhero role-playing games, with every example checked.
copyright: Unofficial restatements. SuperSix is by Éric Blaise, Superclique by Tobias Radesäter.

theme:
  name: material
  language: en
  font: false
  features:
    - navigation.footer
    - navigation.prune
    - navigation.tabs
    - navigation.tabs.sticky
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}

# The games come before these pages; each one's game.yml orders its own.
nav:
  - Manual:
      - manual/tutorial.md
      - manual/bringing.md
      - manual/pages.md
      - manual/rolls.md
      - manual/secrets.md
      - manual/game-folder.md
      - manual/engine.md
      - Cookbook:
          - manual/cookbook/index.md
          - manual/cookbook/dice.md
          - manual/cookbook/skirmish.md
          - manual/cookbook/stunts.md
          - manual/cookbook/heist.md
          - manual/cookbook/omens.md
          - manual/cookbook/rescue.md
      - manual/games.md
      - manual/commands.md
      - manual/problems.md
      - manual/playing.md
      - manual/printing.md
      - manual/look.md
      - manual/translating.md
      - manual/publishing.md
      - manual/editions.md
      - manual/changelog.md
      - manual/limits.md
      - manual/architecture.md
      - manual/benchmark.md

plugins:
  - search
  - rulepress:
      translations:
        fr:
          Manual: Manuel
          Cookbook: Recettes
          Switch to the dark theme: Passer au thème sombre
          Switch to the light theme: Passer au thème clair
          Two superhero role-playing games, with every example checked.: Deux jeux de rôle de super-héros, dont chaque exemple est vérifié.
          Unofficial restatements. SuperSix is by Éric Blaise, Superclique by Tobias Radesäter.: Reformulations non officielles. SuperSix est un jeu d’Éric Blaise, Superclique un jeu de Tobias Radesäter.
