name: Ada
playbook: Miner
