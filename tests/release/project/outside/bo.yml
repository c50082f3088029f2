game: ferry
name: Bo
arms: 3
