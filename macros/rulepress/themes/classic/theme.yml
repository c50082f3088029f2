# What code needs to know of the look. The rest is in styles/.
ink: "#1d1b19"
highlight: "#f1efea"
tints: ["#f3e3dc", "#dfe7ef", "#e2ebdc", "#e9e1ec", "#eee6d8", "#dbeae7"]
# Vollkorn 4.105, cut down to Latin, Greek and Cyrillic with small capitals. Its figures are set to lining,
# its line is centred on the capitals, and its semibold stands as the bold.
# The files skip WOFF2's glyph transform: they are a seventh larger, and every print starts most of a second sooner.
fonts:
  Vollkorn: vollkorn
title_font: vollkorn-700-normal.woff2  # on an e-book's cover
form_fonts:
  regular: vollkorn-400-normal.woff2
  bold: vollkorn-700-normal.woff2
