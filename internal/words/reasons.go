package words

// reason is why an entry is left out. Its code is for programs, and its text follows "skipped 3 entries".
type reason struct{ code, text string }

// What is no entry at all.
var (
	isTitle        = reason{"heading", "laid out as a title, unlike the other lines"}
	aboveHeading   = reason{"heading", "above the heading"}
	repeatsHeading = reason{"heading", "that repeats the heading"}
	beyondHeading  = reason{"not_a_word", "to the right of the last heading"}
	hasNoWord      = reason{"not_a_word", "with nothing in the column of words"}
	isComment      = reason{"not_a_word", "after #, which begins a comment; to number words, write 1. and not #1"}
	besideArray    = reason{"not_a_word", `beside "words", which is all that is read`}
	isNotString    = reason{"not_a_word", `with no word; each must be a string, or an object with a "word"`}
)

// What would fit on no board.
var (
	hasSpace       = reason{"has_space", "with a space, such as a title or a phrase; each word needs its own line, or commas"}
	hasJoiner      = reason{"has_punctuation", "with a hyphen, apostrophe or full stop, which no tile can hold"}
	hasSlash       = reason{"has_punctuation", "with a slash; if this is a Hunspell dictionary, name it .dic"}
	hasBracket     = reason{"has_punctuation", "with a bracket; if this is JSON, name it .json"}
	hasNonLetter   = reason{"not_a_word", "with a digit, a sign or something else that is not a letter"}
	isGarbled      = reason{"garbled", "with a character that was lost in saving; save the file as UTF-8"}
	hasAccentMark  = reason{"other_letter", `with a stress mark or vowel point that no tile can hold; to drop such marks, set "fold_accents": true in language.json`}
	beginsWithSign = reason{"other_letter", "that begins with a vowel sign or another mark, which needs a letter before it"}
	beyondPlane    = reason{"other_letter", "with a letter beyond Unicode's Basic Multilingual Plane, which no tile can hold"}
	tooShort       = reason{"too_short", "with only one letter"}
	tooLong        = reason{"too_long", "with more than 15 letters"}
)

// What would fit on a board, but not in this language or server.
var (
	hasAccent        = reason{"other_letter", `with an accent that the alphabet lacks; set "fold_accents": true in language.json, or add the letter to "alphabet"`}
	hasOtherLetter   = reason{"other_letter", `with a letter that the alphabet lacks; add it to "alphabet", "folds" or "expansions" in language.json`}
	isBlocked        = reason{"blocked", "blocked as rude, and so never drawn"}
	isDuplicate      = reason{"duplicate", "that the list has already"}
	isCapitalised    = reason{"capitalised", `with a capital, under "skip_capitalised"`}
	lengthNotAllowed = reason{"length", `with a length that is not on offer; start the server with --allow-variants, or name the length in "daily_lengths" in language.json`}
	hasNoAnswers     = reason{"length", "with a length that no answer has"}
)
