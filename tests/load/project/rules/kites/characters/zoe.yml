name: Zoé
coeur: 2
kite: étoile
tricks:
  - name: {en: Loop the loop, fr: Coup d’éclat}
