title: Playbooks
columns: {name: Playbook, best: Best at, gear: Carries}
rows:
  - {name: Miner, best: digging, gear: A pick and a short temper}
  - {name: Climber, best: climbing, gear: Sixty feet of rope}
  - {name: Shepherd, best: listening, gear: A dog called Moss}
