```example
after: first-day
play: march
cast: {noor: {character: noor}, zara: {character: zara.yml}}
rounds:
  - zara: {lead: true, dice: 4, drink: true}
```
