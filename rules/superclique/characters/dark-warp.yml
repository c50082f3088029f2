name: Dark Warp
short: Dark Warp
gender: m
abilities:
  - name: {en: Warp control, fr: Contrôle du Warp}
    dice: 3
    kind: control
    note: {en: Centred on his own body, fr: Ne s’exerce qu’autour de lui}
  - name: {en: Intangible body, fr: Corps intangible}
    dice: 2
    kind: power
  - name: {en: Flight, fr: Vol}
    dice: 1
    kind: power
tricks:
  reroll:
    en: Shouts “Let’s do the Warp Again”
    fr: Son cri, « Let’s do the Warp Again »
  five: {en: Nothing shows but his shining eyes, fr: On ne voit plus que son regard}
  effect_two: {en: A singularity opens, fr: Une singularité s’ouvre}
notes:
  en: Master of the dimensional Warp. Published on the Anniceris blog; the wording and the kinds of ability are ours.
  fr: Maître du Warp dimensionnel. Publié sur le blog Anniceris ; la formulation et les types de Capacité sont de nous.
