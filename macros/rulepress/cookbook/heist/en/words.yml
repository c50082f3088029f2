steps:
  risk: "{{ who }} takes a risk."
  alarm: "The alarm is at {{ alarm }}."
  too-late: The alarm has rung. The job is over.
