book:
  forecast-rounds: Rounds played
  forecast-refused: Stopped by a rule
  forecast-margin: >-
    From {{ plural(count, "run", "runs") }}. The margin of error is {{ plural(points, "point", "points") }} either way, 19 times in 20.
  forecast-assumes: >-
    This assumes that everyone repeats their last move, or makes the likeliest one. Nobody changes tactics or spends
    what works only once, so clever players will do better.
  forecast-endless: >-
    {{ plural(count, "run was", "runs were") }} still not over after {{ rounds }} rounds.
  forecast-alike: Every run ends alike. What lies in a list, such as each round’s result, is not counted.
