shortest: 3
longest: 11
packages:
  an-array-of-english-words@2.0.0: 24a6f44cd209c8127ad0afacfff935e2af0831e4b0ed5fa62cd0e2c3774e2f2a
  "@zxcvbn-ts/language-en@4.1.1": 4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8
  cuss@2.2.0: 66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f
  naughty-words@1.2.0: c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e
guesses:
  # SCOWL's levels go from 10, the commonest, to 95.
  - {file: "/usr/share/dict/scowl/*-words.[1-7]?", debian: scowl}
  - {file: "/usr/share/dict/scowl/*-words.80", debian: scowl, rare_up_to: 8}
  - {file: an-array-of-english-words/index.json, rare_up_to: 8}
frequent:
  - file: "@zxcvbn-ts/language-en/src/commonWords.json"
familiar:
  - {file: "/usr/share/dict/scowl/english-words.[1-3]?", debian: scowl}
  - {file: "/usr/share/dict/scowl/american-words.[1-3]?", debian: scowl}
  - {file: "/usr/share/dict/scowl/british-words.[1-3]?", debian: scowl}
  - {file: "/usr/share/dict/scowl/english-words.[45]0", debian: scowl}
  - {file: "/usr/share/dict/scowl/american-words.[45]0", debian: scowl}
names:
  - file: "@zxcvbn-ts/language-en/src/firstnames.json"
  - {file: "@zxcvbn-ts/language-en/src/lastnames.json", first: 10000}
rude:
  - file: cuss/index.js
  - file: naughty-words/en.json
inflections:
  - {match: (.+), stems: $1, endings: s es ly}
  - {match: (.+)e$, stems: $1, endings: &suffixes ed er ers est ing ings y ey eys ie ies ier iest ily ish}
  - {match: "(.+)([^ey])$", stems: $1$2 $1$2$2, endings: *suffixes}
  - {match: (.+)y$, stems: $1, endings: ie ies ied ier iest ily ying yish yism}
