steps:
  row: "Les dés {{ elide('de', who) }} font {{ faces | list }}."
  drift: "{{ who }} dérive de {{ plural(drift, 'longueur', 'longueurs') }}."
  fare: "{{ who }} paie."
  too-poor: "{{ who }} ne peut pas payer."
  portent: "Les signes sont {{ signs | list }}."
labels: {ashore: À terre !, river: Rivière, fare: passage}
