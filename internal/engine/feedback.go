package engine

// Mark is the result for one letter. A greater mark is better news.
type Mark uint8

// The marks, from worst to best.
const (
	Absent Mark = iota + 1
	Present
	Correct
)

func (m Mark) String() string {
	return [...]string{Absent: "absent", Present: "present", Correct: "correct"}[m]
}

// Feedback is a mark for each letter of a guess, and zero after the last.
type Feedback [MaxWordLen]Mark

// Append adds the feedback to text, as C, P or A for each letter.
func (f Feedback) Append(text []byte) []byte {
	for _, mark := range f {
		if mark != 0 {
			text = append(text, "APC"[mark-Absent])
		}
	}
	return text
}

func (f Feedback) String() string { return string(f.Append(make([]byte, 0, MaxWordLen))) }

// Judge marks a guess against a secret of the same length. Each letter of the
// secret marks one letter of the guess at most: the one in its own place if
// that matches, else the leftmost that is still unmarked.
func Judge(secret, guess Word) Feedback {
	var feedback Feedback
	length := secret.Len()
	unclaimed := secret
	for place := range length {
		feedback[place] = Absent
		if guess[place] == secret[place] {
			feedback[place], unclaimed[place] = Correct, 0
		}
	}
	for place := range length {
		for other := 0; other < length && feedback[place] == Absent; other++ {
			if unclaimed[other] == guess[place] {
				feedback[place], unclaimed[other] = Present, 0
			}
		}
	}
	return feedback
}

// Row is a guess with its feedback.
type Row struct {
	Guess    Word
	Feedback Feedback
}

// found is how many copies of the letter the row shows to be in the secret.
func (r Row) found(letter Letter) int {
	found := 0
	for place, each := range r.Guess {
		if each == letter && r.Feedback[place] != Absent {
			found++
		}
	}
	return found
}
