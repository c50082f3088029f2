site_name: Frozen
theme: {name: material, language: en}
nav:
  - about.md
plugins:
  - search
  - rulepress:
      translations:
        fr: {Frozen: Gelé}
