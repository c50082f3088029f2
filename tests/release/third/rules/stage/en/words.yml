steps: {show: "The die shows {{ face }}."}
