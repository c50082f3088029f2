# What code needs to know of the look. The rest is in styles/.
ink: "#16161d"
highlight: "#fff3b0"
form_fonts:
  regular: atkinson-hyperlegible-next-latin-400-normal.woff2
  bold: atkinson-hyperlegible-next-latin-700-normal.woff2
