steps:
  effort: "{{ who }} {{ ['gets nowhere', 'gets a step closer', 'gets two steps closer'][gained] }}."
  flood: "{{ 'Water starts to seep in.' if flood == 1 else 'The water rises.' }}"
  rescued: They reach the lost child.
  too-late: The way is flooded.
  one-at-a-time: The tunnel is narrow. One of you acts at a time.
  over: The search is over.
labels:
  playbook-hint: You roll two dice for what it is best at.
  ending: How it ends
