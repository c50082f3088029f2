labels:
  grit: Cran
  wits: Astuce
  breath: Souffle
  dry: Au sec
  wet: Trempé
  sunk: Coulé
