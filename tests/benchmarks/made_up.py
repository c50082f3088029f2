"""Made-up pages, with the lists, tables, boxes and links that real rulebooks have."""

VOCABULARY = """
the the the a a of of to to and and you your in is it if on or with when they each may one not for that
roll dice player character warden damage armour weapon spell torch dungeon creature treasure danger
wilderness equipment opponent advantage consequence exploration reputation settlement companion
takes makes loses chooses describes decides recovers carries quickly carefully otherwise
""".split()  # noqa: SIM905


def words(dice, least, most):
    return " ".join(dice.choices(VOCABULARY, k=dice.randint(least, most))).capitalize()


def sentence(dice, pages=()):
    """One in two has a term in bold or italics, or a link to one of these pages."""
    marks = ["**{}**", "**{}**", "*{}*", *(f"[{{}}]({page})" for page in dice.sample(pages, bool(pages)))]
    term = dice.choice(marks).format(words(dice, 1, 2).lower()) if dice.random() < 0.5 else "and"
    return f"{words(dice, 4, 12)} {term} {words(dice, 3, 9).lower()}."


def paragraph(dice, pages=()):
    return " ".join(sentence(dice, pages) for _ in range(dice.randint(1, 4)))


def table(dice):
    """A short one of sentences, or a d20 table of words."""
    if dice.random() < 0.6:
        rows = (f"| {row} | **{words(dice, 1, 2)}** | {sentence(dice)} |" for row in range(1, 7))
        return "\n".join(["| d6 | Name | Effect |", "| --- | --- | --- |", *rows])
    rows = (f"| {row} | {words(dice, 1, 2)} | {words(dice, 1, 3)} |" for row in range(1, 21))
    return "\n".join(["| d20 | Trait | Motive |", "| --- | --- | --- |", *rows])


def count(blocks):
    return sum(any(map(str.isalpha, word)) for word in " ".join(blocks).split())


def chapter(dice, length, pages):
    """Sections of a paragraph and a list, a table or a box, until it has so many words."""
    blocks = [f"# {words(dice, 2, 3)}"]
    while count(blocks) < length - 50:  # the last section runs over
        items = "\n".join(f"- {sentence(dice, pages)}" for _ in range(dice.randint(3, 6)))
        box = f'!!! tip "{words(dice, 1, 3)}"\n\n    {paragraph(dice, pages)}'
        heading = f"{dice.choice(['##', '###']) if blocks[1:] else '##'} {words(dice, 1, 4)}"
        blocks += [
            heading,
            paragraph(dice, pages),
            dice.choice([items, items, items, table(dice), table(dice), box]),
        ]
    return "\n\n".join(blocks) + "\n"


def spell(dice, number, length):
    """Its figures, then paragraphs of which some are longer than a card."""
    figures = (f"**{name}:** {words(dice, 1, 3)}" for name in ("Casting time", "Range", "Duration"))
    blocks = [f"# {words(dice, 1, 2)} {number}", "  \n".join(figures)]
    while (left := length - count(blocks)) > 0:
        sentences, wanted = [], min(left, dice.randint(30, 200))
        while count(sentences) < wanted:
            sentences.append(sentence(dice))
        blocks.append(" ".join(sentences))
    return "\n\n".join(blocks) + "\n"
