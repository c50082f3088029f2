book:
  try-it: Try it
  try-hint: Tap a die and pick another face.
  try-no-dice: No die is rolled in this example.
  try-yours: This strip is now yours.
  try-faces: Pick a face
  try-cancel: Leave this die as it is
  try-roll: Roll again
  try-back: Back to the book
  try-onward: Go on from here
  try-other-dice: "Also rolled:"
  try-rolled: just rolled
  try-rolled-note: '{{ plural(count, "The ringed die was", "The ringed dice were", number=false) }} rolled for you.'
  try-over: The scene now ends here.
  try-parted: The book’s next moves no longer fit, so play stops here.
  try-misfit: The book’s moves do not fit this. Change something else, or go back.
  engine-loading: Loading the game’s rules…
  engine-fetch: The game could not be loaded. Check your connection, then try again.
  engine-stale: The book has changed, or the connection is down. Reload the page.
  engine-unsupported: This browser cannot run the game, though it can read the book. Update it, or try another. An iPhone needs iOS 16.4 or later.
  engine-slow: This is taking a long time.
  engine-wait: Keep waiting
  engine-stop: Stop
  engine-timeout: The game’s engine went on too long, and was stopped. Try something else.
  engine-crash: The game’s engine failed on this. Try something else, and tell the book’s author.
  needs-server: This page works on a website, and not from a folder. Put the site online, or run “rulepress serve”.
  keep-offline: Keep offline
  offline-about: Stores this game in your browser, to read, search and play with no network. PDFs are not included. It is updated when you open it online.
  offline-keeping: Storing the game…
  offline-kept: This game now works offline.
  offline-outdated: This game works offline. The site has a newer version, which has not come whole yet. To read it now, remove this copy.
  offline-forget: Remove the offline copy
  offline-full: There is not enough room on this device. Free some, then try again.
  offline-failed: The game could not be stored. Check your connection, then try again.
  offline-unsupported: This browser cannot keep the game offline here. That needs an https address, outside private browsing.
  safari-warning: Safari may erase what is kept here. How to keep it
  safari-why: >-
    Safari erases what a site has stored after seven days of use without a visit. A site on the home screen is spared,
    but it starts empty, as it shares nothing with Safari. So, in this order:
  safari-export: If you have already made something here, open “{{ menu }}” and tap “Export everything”.
  safari-install: In Safari’s Share menu, choose “Add to Home Screen”, or on a Mac “Add to Dock”.
  safari-import: Open the site from its new icon. There, tap “Import” in the same menu, and “Keep offline” on the downloads page.
  safari-app: This app shares nothing with Safari. Import a file from there, or paste a link under “Open”.
  not-kept-title: You are offline
  not-kept: This page is not stored on this device. Once online, use “Keep offline” on its game’s downloads page.
  not-kept-home: Back to the home page
