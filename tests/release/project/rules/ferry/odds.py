import icepool

from rulepress.game import Setup


def stroke(setup: Setup):
    for arms in (1, 2):
        die = icepool.Die(list(setup.faces("d6")))
        yield {"arms": arms, "six": die.highest(arms).probability(6), "mean": (arms @ die).mean()}
