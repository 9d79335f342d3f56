shortest: 4
longest: 7
packages:
  dictionary-pl@2.0.0: 03a119f53a76960dce47a7b8c801cc33c62aa9de0d9c9137c5fa77cc4f18325d
  "@zxcvbn-ts/language-pl@3.0.2": bcda408cb7817421a09094cc342782f953973763f523908c95e812d86aff8652
  "@zxcvbn-ts/language-en@4.1.1": 4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8
  naughty-words@1.2.0: c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e
guesses:
  - {file: dictionary-pl/index.dic, prefixes: true}
frequent:
  - file: "@zxcvbn-ts/language-pl/src/commonWords.json"
names:
  - file: "@zxcvbn-ts/language-pl/src/maleFirstnames.json"
  - file: "@zxcvbn-ts/language-pl/src/femaleFirstnames.json"
  # Most films are in English.
  - file: "@zxcvbn-ts/language-en/src/firstnames.json"
  - {file: "@zxcvbn-ts/language-en/src/lastnames.json", first: 10000}
rude:
  - file: naughty-words/pl.json
inflections:
  - {match: (.+)a$, stems: $1, endings: y i o ę ą ie om ami ach}
  - {match: (.+)y$, stems: $1, endings: a e i ą ego ej emu ym ymi ych}
  - {match: "(.*[^aeiouyć])$", stems: $1, endings: a u y i e em ie owi ów om ami ach}
  - {match: (.+)ć$, stems: $1, endings: ł ła ło li ły łem łam łeś łaś ny na ne ni}
