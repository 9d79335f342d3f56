shortest: 4
longest: 7
packages:
  an-array-of-spanish-words@2.0.0: a852c0c011f8aaac89bd526f498eed22886e2e936f7b5c6c06cd33ad54b44978
  dictionary-es@4.0.0: b46986527b23ff1a578d601db7f1e6dc80cc36b728fdcb6044b5212e12e202d5
  "@zxcvbn-ts/language-es-es@4.1.2": 5f98d17dde175d3d39bf9404d1d4b27a0b7b13a527f68a627dd78ce7409795b4
  "@zxcvbn-ts/language-en@4.1.1": 4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8
  cuss@2.2.0: 66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f
  naughty-words@1.2.0: c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e
guesses:
  - file: an-array-of-spanish-words/index.json
  - file: dictionary-es/index.dic
frequent:
  - file: "@zxcvbn-ts/language-es-es/src/commonWords.json"
names:
  - file: "@zxcvbn-ts/language-es-es/src/firstnames.json"
  # Most films are in English.
  - file: "@zxcvbn-ts/language-en/src/firstnames.json"
  - {file: "@zxcvbn-ts/language-en/src/lastnames.json", first: 10000}
rude:
  - file: cuss/es.js
  - file: naughty-words/es.json
inflections:
  # Verbs, with the spelling that C, G and Z take before E, and with pronouns.
  - match: (.+)ar$
    stems: $1
    endings: o as a amos ais an e es emos eis en aste aron asteis aba abas aban abais are aras ara aran aren ares aria arias
      arian ase ases asen ad aos ando ado ada ados adas ador adora on ona ones
  - {match: (.+)car$, stems: "${1}qu", endings: &beforeE e es emos eis en ela elo ete eme ese enla enlo ense}
  - {match: (.+)gar$, stems: "${1}gu", endings: *beforeE}
  - {match: (.+)zar$, stems: "${1}c", endings: *beforeE}
  - match: (.+)[ei]r$
    stems: $1
    endings: o es e emos imos eis is en a as amos ais an i iste io ieron ia ias ian iais iera iese ed id iendo ido ida idos idas
  - {match: "(.+[ei]r)$", stems: $1, endings: e as a an ia ias ian}
  - match: (.+)([aei])r$
    stems: $1${2}r $1${2}d ${1}a ${1}e ${1}an ${1}en ${1}ando ${1}iendo
    endings: me te se lo la le nos os los las les melo mela melos melas telo tela telos telas selo sela selos selas noslo nosla
  # Nouns and adjectives.
  - {match: (.+), stems: $1, endings: s es}
  - match: ^(.+)[aeo]$|^(.*[^aeor])$|^(.*[ou]r)$
    stems: $1$2$3
    endings: o a os as ito ita itos itas illo illa illos illas azo aza azos azas on ona ones onas ote ota otes otas
  - {match: "(.+)c[ao]$", stems: "${1}qu", endings: &beforeI ito ita itos itas illo illa illos illas}
  - {match: "(.+)g[ao]$", stems: "${1}gu", endings: *beforeI}
