Nom: Noor
Monture: d8
Outre: 1
load: 1.25
