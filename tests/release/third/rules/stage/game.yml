title: {en: Stage, fr: En scène}
languages: [en, fr]
theme: classic
settings: {target: 4}
print: {documents: [reference], papers: [a4]}
