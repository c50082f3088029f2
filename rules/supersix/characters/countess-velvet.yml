name: {en: Countess Velvet, fr: Comtesse Velours}
short: {en: Velvet, fr: Velours}
gender: f
occupation: {en: Society thief, fr: Voleuse mondaine}
role: major
muscle: 1
cervelle: 2
coeur: 4
strengths:
  - {en: Perfect manners, fr: Manières exquises}
  - {en: Knows your secret, fr: Connaît votre secret}
weaknesses:
  - {en: Vain, fr: Vaniteuse}
  - {en: Loves a wager, fr: Joueuse}
powers:
  - {name: {en: Honeyed voice, fr: Voix de miel}, intensity: 1, puissance: 2}
vilenie: 2
notes:
  en: Our invention. Has never picked a lock. People hand her the keys, then apologise for the delay.
  fr: De notre invention. N’a jamais forcé une serrure. On lui tend les clés en s’excusant du retard.
