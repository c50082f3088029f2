# What code needs to know of the look. The rest is in styles/.
ink: "#16161d"
highlight: "#fff3b0"
tints: ["#ffb3a7", "#a5d3ff", "#b0e8a4", "#dcc0ff", "#ffcf87", "#97e6dc"]
# Each family's files are fonts/STEM-WEIGHT-STYLE.woff2. Further letters are families of their own,
# because WeasyPrint mixes up the glyphs of two files that share a family and a weight.
fonts:
  Atkinson Hyperlegible Next: atkinson-hyperlegible-next-latin
  Atkinson Hyperlegible Next Ext: atkinson-hyperlegible-next-latin-ext
  Bangers: bangers-latin
  Bangers Ext: bangers-latin-ext
title_font: bangers-latin-400-normal.woff2  # on an e-book's cover
bursts: true
form_fonts:
  regular: atkinson-hyperlegible-next-latin-400-normal.woff2
  bold: atkinson-hyperlegible-next-latin-700-normal.woff2
