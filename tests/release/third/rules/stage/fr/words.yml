steps: {show: "Le dé donne {{ face }}."}
