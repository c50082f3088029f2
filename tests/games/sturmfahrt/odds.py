from itertools import product
from statistics import mean

from . import meilen, wetter_bei


def etappe(setup):
    for segel in (1, 2, 3):
        tage = product(setup.faces("wetter"), product(setup.faces("wind"), repeat=segel))
        yield {"segel": segel, "meilen": mean(meilen(wetter_bei(setup, wurf), wind) for wurf, wind in tage)}
