name: Die Möwe
segel: 2
ladung: [Heringe, Ein Klavier]
