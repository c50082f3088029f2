book:
  forecast-rounds: Tours joués
  forecast-refused: Arrêt par une règle
  forecast-margin: >-
    D’après {{ plural(count, "partie", "parties") }}. La marge d’erreur est de {{ plural(points, "point", "points") }} en plus ou en moins, 19 fois sur 20.
  forecast-assumes: >-
    On suppose que chacun répète son dernier choix, ou fait le plus probable. Personne ne change de tactique ni ne dépense
    ce qui ne sert qu’une fois : des joueurs malins feront mieux.
  forecast-endless: >-
    {{ plural(count, "partie n’était pas finie", "parties n’étaient pas finies") }} après {{ rounds }} tours.
  forecast-alike: Toutes les parties finissent de même. Ce qui figure dans une liste, comme le résultat de chaque tour, n’est pas compté.
