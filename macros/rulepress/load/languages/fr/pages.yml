book:
  callout-abstract: Résumé
  callout-bug: Erreur
  callout-caution: Prudence
  callout-danger: Danger
  callout-example: Exemple
  callout-failure: Échec
  callout-important: Important
  callout-info: Info
  callout-note: Note
  callout-question: Question
  callout-quote: Citation
  callout-success: Réussite
  callout-tip: Conseil
  callout-warning: Attention
