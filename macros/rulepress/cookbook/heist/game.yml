title: Heist
languages: [en]
theme: classic
