play: cross
cast: {tom: {arms: 2}}
rounds: [{tom: {dice: [2, 3], river: 8}}]
