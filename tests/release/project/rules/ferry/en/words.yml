steps:
  row: "{{ who }} rolls {{ faces | list }}."
  drift: "{{ who }} drifts {{ plural(drift, 'length', 'lengths') }}."
  fare: "{{ who }} pays {{ gender(who, f='her', m='his', n='the') }} {{ 'fare' | label }}."
  too-poor: "{{ who }} cannot pay."
  portent: "The signs are {{ signs | list }}."
labels: {ashore: Ashore!, river: River, fare: fare}
book: {round: "Stroke {{ number }}"}
numbers: {a-handful: 5}
