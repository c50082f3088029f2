game: caravan
name: Zara
beast: d8
water: 2
