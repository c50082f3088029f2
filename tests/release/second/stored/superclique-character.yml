game: superclique
name: Zara
abilities:
  - name: {en: Talks to pigeons, fr: Parle aux pigeons}
    dice: 3
    kind: power
  - name: {en: Master of disguise, fr: As du déguisement}
    dice: 2
    kind: skill
  - name: {en: Legs of a kangaroo, fr: Jambes de kangourou}
    dice: 1
    kind: attribute
