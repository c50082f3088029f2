name: Wren Tallow
short: Wren
nerve: 2
oil: 3
pack: [A ball of string, Half a map]
