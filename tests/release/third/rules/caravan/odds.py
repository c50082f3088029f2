def draw(setup):
    cards = setup.cards("omens")
    yield {"deck": "omens", "top": cards.count(cards[0]) / len(cards)}
