# A nullable reference is written as an allOf. Without this, oasdiff would see none of its fields.
flatten-allof: true
