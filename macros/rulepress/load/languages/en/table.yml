# The toolkit's words in the builder and at the table. A game replaces any of them under `book:` in its words.yml.
book:
  builder: Character builder
  builder-new: New
  builder-ready: Ready-made
  builder-random: Random
  builder-kept: My characters
  builder-unnamed: No name yet
  builder-form: Edit
  builder-sheet: Sheet
  builder-finished: "{{ name }} is ready to play."
  builder-unfinished: "Still to do: {{ labels | list }}."
  builder-more-advice: ({{ count }} more)
  builder-print-sheet: Print the sheet
  builder-print-card: Print the card
  builder-removed: "Removed: {{ what }}"
  builder-undone: "Undone: {{ labels | list }}."
  builder-redone: "Done again: {{ labels | list }}."
  builder-ticked: "{{ label }}, ticked"
  builder-advice-off: Hide the advice for a new character
  builder-advice-on: Show the advice for a new character
  builder-to-table: Go to the table

  table: Table
  table-new: New adventure
  table-kept: My adventures
  table-scene: Scene {{ number }}
  table-goes-on: The adventure goes on. Whoever has played starts as they ended.
  table-prepared: Start from one of the book’s scenes
  table-section: Read the scene in the book
  table-section-why: to fit its cast to your team. Then tick or untick the portraits below.
  table-section-after: to see what happens next.
  table-sheet: Their sheet
  table-how-afterwards: "Now that the dice are down, tap a row for more: {{ labels | join(', ') }}."
  table-play: What are you playing?
  table-cast: Cast
  table-built: Players’ characters
  table-heroes: The book’s heroes
  table-opponents: The book’s opponents
  table-ready: The book’s characters
  table-met: From earlier scenes
  table-in-scene: In this scene. Tap a name for more.
  table-recast: Bring someone in
  table-resume: Go on
  table-build: Build a character of your own
  table-extra: Someone else, by name
  table-copy: One more like {{ name }}
  table-details: Details
  table-more: More options
  table-title: Title of the scene
  table-begin: Begin
  table-controls: Characters and dice
  table-how: Tap a character to change their move, then roll. Each round, the others do the same again.
  table-how-volunteers: Tap whoever acts, choose their move, then roll.
  table-pick: Tap whoever acts
  table-acts: Acts this round
  table-roll-for: Roll for {{ names | list }}
  table-second-thoughts: Forgot something? Change this move
  table-unanswered: '{{ plural(count, "question", "questions") }} not answered'
  table-story: Full strip
  table-whole-scene: Scene {{ number }}, step by step
  table-odds: Odds
  table-odds-title: If the scene is played to its end
  table-how-plain: Roll to play the first round.
  table-choose: Choose…
  table-rest: Sits out
  table-afterwards: On this roll
  table-real: Real dice
  table-roll: Roll
  table-enter: Enter dice
  table-finish: Roll the rest for me
  table-again: Roll again
  table-undo: Undo
  table-next-scene: Next scene
  table-next-roll: Another roll
  table-roller: Who rolls. Tap the name for more.
  table-save: Save as a page
  table-save-why: “Save as a page” gives a text file (.md) of the whole adventure. Keep it or send it, and “Open” brings it back on any device.
  table-name: Name of the adventure
  table-name-none: That of its first scene
  table-replayed: "{{ name }} (replayed)"
  table-replayed-here: is the copy, and you are now in it. The original is unchanged, under “My adventures”.
  table-ends: "The scene now ends after round {{ number }}. {{ told }}"
  table-stops: "The scene now stops after round {{ number }}, as the next has a move that is no longer allowed. {{ told }}"
  table-stops-at-once: "The scene now stops at its very start, on something that is no longer allowed. {{ told }}"
  table-rules-changed: The rules have changed
  table-retold: '{{ plural(count, "scene", "scenes") }} would now go otherwise'
  table-old-ending: As you played it
  table-new-ending: By today’s rules
  table-other-dice: The rules now call for other dice than those that were rolled.
  table-no-ending: It cannot be played.
  table-redo: Redo
  table-take-back: Take back round {{ number }}
  table-goes-on-afresh: The adventure goes on. In this game, everyone starts each scene as their sheet has them.
  table-section-mustered: for its story. The opposition has been fitted to the number of heroes.
  table-update: "{{ name }} has a changed sheet, and plays with it from here on."
  table-update-older: "{{ name }} plays on with the same sheet. This browser keeps an older one, which would change this:"
  table-older-sheet: Play with the older sheet
  table-overruled: "With what play has given and taken, {{ label }} stands at {{ points }}."
  table-old-sheet: Keep the old sheet
  table-history: What happened stands, and the new rules apply from here on. If they would change an earlier scene, it keeps its story and its dice, but has no pictures.
  table-misfit: This scene was played by the earlier rules, so it ends here. The next goes on from what happened.
  table-older: earlier rules
  table-older-rules: Played by earlier rules.
  table-no-story: Its story was not stored. Its moves and dice are in the saved page.
  table-noted: Got it
  table-mend: Replay a copy by today’s rules
  table-stale: The game has changed too much to read what the characters carry from earlier scenes.
  table-accept: Work that out by today’s rules
  table-former: "Before the rules changed, it ended: {{ told }}"

  desk-needs-script: This page needs JavaScript. The rest of the book reads without it.
  desk-close: Close
  save-file: Save file
  share: Share
  share-link: Here is the link to copy.
  share-copied: The link is copied. It holds everything, so it works on any device.
  share-too-long: This link has over 2,000 characters, which is too long for a message on Discord and some other apps. Send the file instead, or copy the link below.

  field-name: Name
  field-short: Short name
  field-short-hint: Optional. What the story calls them, if their name is long.
  field-gender: Gender
  field-gender-hint: Optional. It only makes the story’s words agree.
  field-gender-f: Female
  field-gender-m: Male
  field-notes: Notes

  form-none: None
  form-needed: To fill in
  form-add: Add
  form-add-to: Add to {{ label }}
  form-add-named: Add one, by name
  form-remove: Remove {{ label }}
  form-less: "{{ label }}: one less"
  form-more: "{{ label }}: one more"
  form-at-least: There must be at least {{ count }}.
  form-number: >-
    Write a whole number{% if high is not none %} from {{ low }} to {{ high }}{% elif low is not none %}, {{ low }} or more{% endif %}.

  open: Open
  open-paste: Or paste a link
  open-link: Open the link
  open-file: Open a file
  open-too-big: This is too big to be a character or a scene, so it was not opened.
  open-not-text: This is not a text file. Choose a .yml or .md file.
  open-bad-yaml: This file cannot be read at line {{ line }}. Mend it in a text editor, and open it again.
  open-foreign-file: This file is for another game, “{{ game }}”. Open it on that game’s pages.
  open-foreign-scene: This game cannot play that kind of scene. It may be for another game.
  open-foreign-link: This link is for another game, or for another page.
  open-broken-link: This link is damaged, or was cut short. Ask for it again, or for a file.
  open-not-a-character: This is neither a character nor a scene of this game.
  open-not-a-scene: There is no scene in this.
  open-no-earlier-scene: This scene goes on from “{{ name }}”, which is neither with it nor shown in the book. Put both scenes in one file.
  open-unplayable: This scene cannot be played, so it was not opened.
  open-spare-dice: This scene holds dice that the rules never roll.

  kept-where: These are kept in this browser, on this device, and are sent nowhere.
  kept-persistent: The browser has agreed not to clear them by itself.
  kept-fragile: The browser may clear them to make room, so export them now and then.
  kept-export: Export everything
  kept-import: Import
  kept-imported: Imported. Nothing that was here has been lost.
  kept-not-a-backup: This is not a file from “Export everything”, or it is damaged. Nothing was imported.
  kept-too-new: This comes from a newer version of the site. Go online and reload the page.
  kept-storage-fails: >-
    This browser’s storage is full or switched off, so your changes are not being kept. You can go on, but save a
    file or a link before you leave.
  kept-delete: Delete
  kept-received: is now among your characters.
  kept-deleted: is now under “Deleted”, from where it can be restored.
  kept-bin: Deleted
  kept-restore: Restore
  kept-erase: Delete for good
  kept-strays: This browser also keeps things from another book, whose game has the same name.
  kept-adopt: Bring them here
  kept-own-ticks: Ticks on a sheet are the player’s own notes, and change nothing at the table.
  kept-rival-newer: This is a newer version of {{ title }}
  kept-rival-older: This is an older version of {{ title }}
  kept-rival-other: This is another version of {{ title }}
  kept-replace: Replace mine
  kept-both: Keep both
  kept-mine: Keep only mine
  kept-replace-undo-character: If you replace yours, you can bring it back. Open the character in the builder, and tap Undo.
  kept-replace-undo-scene: If you replace yours, you can bring it back. Open the adventure at the table, and tap Undo.
  kept-replaced: has replaced the version that you had.
  kept-bring-back: Bring mine back
  kept-unchanged: is among your characters, in the version that you had.
  kept-reached: Played up to
  kept-delete-question: Delete this for good?

  problem-bad-face: The die has no such face.
  problem-bad-value: This is not one of the values that the game allows.
  problem-missing-key: Something still has to be chosen here.
  problem-not-in-cast: This names someone who is not in the cast.
  problem-too-few: There are too few here. Add some.
  problem-limit: There are too many here. Remove some.
  problem-unknown-character: The game has no such ready-made character.
  problem-unknown-key: The game has no such field.
  problem-unknown-name: The game has nothing of that name.
  problem-unknown-play: The game has no such kind of scene.
  problem-duplicate: This is there twice. Change one of the two.
  problem-time-limit: The game’s engine took too long over this, and was stopped.
  problem-adventure: The scene before this one can no longer be played.
  problem-crash: The game’s engine failed on this. Its author would like to know.
  problem-other: The game does not accept this.
  problem-details: Details, in English
