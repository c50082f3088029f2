title: Sturmfahrt
tagline: Ein Boot, ein Würfel und viel zu viel Wetter.
languages: [de]
accent: "#00695c"
settings:
  hafen: 12
dice:
  wetter: 10
  wind: ["-", "0", "+"]
odds:
  etappe:
    title: Meilen an einem Tag
    by: {segel: Segel}
    averages: {meilen: Meilen}
