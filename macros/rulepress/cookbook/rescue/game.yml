title: Rescue
languages: [en]
theme: classic
