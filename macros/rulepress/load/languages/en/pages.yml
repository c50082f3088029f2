book:
  callout-abstract: Abstract
  callout-bug: Bug
  callout-caution: Caution
  callout-danger: Danger
  callout-example: Example
  callout-failure: Failure
  callout-important: Important
  callout-info: Info
  callout-note: Note
  callout-question: Question
  callout-quote: Quote
  callout-success: Success
  callout-tip: Tip
  callout-warning: Warning
