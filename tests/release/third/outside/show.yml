play: show
cast: {pia: {character: pia}}
audience: 2
