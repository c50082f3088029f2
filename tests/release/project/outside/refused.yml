play: cross
cast: {tom: {coins: 0}}
rounds: [{tom: {}}]
