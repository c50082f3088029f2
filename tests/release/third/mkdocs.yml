site_name: Frozen again
site_url: https://example.org/frozen/
theme: {name: material, language: en}
plugins:
  - search
  - rulepress:
      translations:
        fr: {Frozen again: Regelé}
