title: Stunts
languages: [en]
theme: classic
settings:
  target: 5
