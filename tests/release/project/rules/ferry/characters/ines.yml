name: Inès Reed
short: Inès
gender: f
arms: 2
swims: oui
from: west
oars: [{name: {en: Ash, fr: Frêne}, reach: 1}]
debts: {miller: 3}
motto: {en: Pull!, fr: Souquez !}
