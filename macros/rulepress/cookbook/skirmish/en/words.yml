steps:
  attack: "{{ who }} makes {{ total }}, and {{ 'hits' if hits else 'misses' }}."
  damage: "{{ who }} takes {{ harm }} damage."
  down: "{{ who }} is down, and cannot strike."
