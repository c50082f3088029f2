steps:
  toss: "{{ faces | list }} : le cerf-volant s’élève à {{ height }}."
  climb: "{{ who }} monte à {{ height }}."
  blown-away: La tempête emporte le cerf-volant.
