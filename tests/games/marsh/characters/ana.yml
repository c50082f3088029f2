name: Ana
grit: 1
wits: 2
calling: scout
breath: 5
