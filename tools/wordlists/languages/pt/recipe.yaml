shortest: 4
longest: 7
packages:
  dictionary-pt@4.0.0: 644a05af5c6d2c16eea1093c7ac4c14b45637170cf5b3dd1c07ae0f13256b54d
  dictionary-pt-pt@2.0.0: 91dfb9749a4221dcdd7a7dd9a0270ed1cf878fe5f93c65599a789dbfda2ced5c
  "@zxcvbn-ts/language-pt-br@4.1.1": 7d8466eed71d29aeeda07b11c238ba7ca5c5791aba1c1c1a3b361ffdb6e1bbc2
  "@zxcvbn-ts/language-en@4.1.1": 4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8
  cuss@2.2.0: 66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f
  naughty-words@1.2.0: c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e
guesses:
  - {file: dictionary-pt/index.dic, prefixes: true, rare_up_to: 6}
  - {file: dictionary-pt-pt/index.dic, prefixes: true}
frequent:
  - file: "@zxcvbn-ts/language-pt-br/src/commonWords.json"
names:
  - file: "@zxcvbn-ts/language-pt-br/src/firstnames.json"
  # Most films are in English.
  - file: "@zxcvbn-ts/language-en/src/firstnames.json"
  - {file: "@zxcvbn-ts/language-en/src/lastnames.json", first: 10000}
rude:
  - file: cuss/pt.js
  - file: cuss/pt-pt.js
  - file: naughty-words/pt.json
inflections:
  - {match: (.+), stems: $1, endings: s es}
  - {match: "(.+)[aeo]$", stems: $1, endings: inho inha inhos inhas ao oes ona onas}
  - {match: (.+)o$, stems: $1, endings: a as}
  - {match: (.+)ao$, stems: $1, endings: oes ona onas}
  - {match: (.+)ar$, stems: $1, endings: o a as am e em ei ou ava ado ada ados adas ando aram}
  - {match: (.+)er$, stems: $1, endings: o e es em a am i eu ia ido ida idos idas endo eram}
