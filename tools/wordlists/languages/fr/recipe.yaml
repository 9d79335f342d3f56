shortest: 4
longest: 7
packages:
  an-array-of-french-words@2.0.0: 037dd0983a4cb18c9d5226b0fdad7943d8f1d562f0a5a5b50b2b989f06f347f2
  dictionary-fr@3.0.0: b20ab69249881bc36b1dcdfbfd2df226660a7cecc95f2cf122714008b491c78e
  "@zxcvbn-ts/language-fr@4.1.2": 0102842dd0fcd3501807c37e14a37de9614a34d71f5dcfc23e80f67a6b0fbe16
  "@zxcvbn-ts/language-en@4.1.1": 4515020b65ad9ea2b7dc9275089d60ceb39a267f4ed4b9389ff6a2c44f7372a8
  cuss@2.2.0: 66b19c6086d3fb3eac3769daf97dd695290ecc24b0fddbc30688418c629b776f
  naughty-words@1.2.0: c34b05e10a97ec7b9e0c3dd91d09888187c0f08d0812eaea79679795585b217e
guesses:
  - file: an-array-of-french-words/index.json
  - file: dictionary-fr/index.dic
frequent:
  - file: "@zxcvbn-ts/language-fr/src/commonWords.json"
names:
  - file: "@zxcvbn-ts/language-fr/src/firstnames.json"
  # Most films are in English.
  - file: "@zxcvbn-ts/language-en/src/firstnames.json"
  - {file: "@zxcvbn-ts/language-en/src/lastnames.json", first: 10000}
rude:
  - file: cuss/fr.js
  - file: naughty-words/fr.json
inflections:
  - {match: (.+), stems: $1, endings: s x e es}
  - {match: (.+)(.), stems: $1$2$2, endings: e es}
  - {match: "^(.+?)e?$", stems: $1, endings: ette ettes}
  - {match: "(.+)eu[rx]$", stems: $1, endings: euse euses}
  - match: (.+)er$
    stems: $1
    endings: e es ons ez ent ais ait ions iez aient ai as a at ames ates erent asse erai eras era erons erez eront erais erait
      ant ee ees eur eurs euse euses age ages
