steps:
  roll: "{{ who }} rolls {{ faces | list }}."
  onward: "{{ who }} finds the way to the next room."
  burn: "{{ who }} gets lost, and has {{ plural(oil, 'flask', 'flasks') }} of oil left."
  too-dark: "{{ who }} has no oil, and cannot go on."

labels:
  onward: Onward!
