from collections import Counter
from itertools import product

from .plays import height


def toss(setup):
    ways = Counter(height(faces, setup) for faces in product(setup.faces(), repeat=2))
    return [{"height": reached, "chance": count / 36} for reached, count in sorted(ways.items())]
