steps:
  roll: "{{ who }} rolls {{ total }} in all."
  fame: "{{ who }} now has a Fame of {{ fame }}."
