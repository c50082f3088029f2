game: caravan
name: Yara
short: Yara
beast: d8
water: 1
load: 1.25
