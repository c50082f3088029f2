steps:
  toss: "{{ faces | list }}: the kite rises to {{ height }}."
  climb: "{{ who }} climbs to {{ height }}."
  blown-away: The gale takes the kite.
