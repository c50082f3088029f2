title: Skirmish
languages: [en]
theme: classic
