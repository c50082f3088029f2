game: caravan
name: Zara
Skin: 2
