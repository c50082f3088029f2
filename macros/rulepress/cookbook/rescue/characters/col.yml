name: Col
playbook: Shepherd
