play: cross
cast: {tom: {arms: 2}}
rounds: [{tom: {}}, {tom: {}}]
