title: Almanac
languages: [en]
pages: [index, lands]
print: {papers: [a5], index: true}
