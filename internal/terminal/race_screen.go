package terminal

import (
	"fmt"
	"strings"
)

// hiddenLetters stand for the letters of another's row, by their feedback.
var hiddenLetters = strings.NewReplacer("C", "#", "P", "+", "A", "·")

func minutes(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }

func (s screen) raceRules(r race) {
	s.say("")
	s.say("A Fivesix race (%s, %s): find %s in %d attempts, within %s.",
		r.Language, r.Difficulty, goal(r.BoardCount, r.WordLength), r.MaxAttempts, minutes(r.TimeLimit))
	s.legend()
}

func (s screen) roster(r race, me string) {
	var names []string
	for _, each := range r.Racers {
		names = append(names, each.label(me))
	}
	s.say("Racers (%d): %s", len(names), strings.Join(names, ", "))
}

// rosterChanges tells how a lobby has changed.
func (s screen) rosterChanges(before, now race, me string) {
	for _, each := range before.Racers {
		if _, stays := now.racer(each.ID); !stays {
			s.say("%s has left.", each.label(me))
		}
	}
	for _, each := range now.Racers {
		if _, known := before.racer(each.ID); !known {
			s.say("%s has joined.", each.label(me))
		}
	}
}

// othersMoves shows what the other racers have done since, and returns how many lines that took.
// A name ends its line, because its width on the screen is not known.
func (s screen) othersMoves(before, now race, me string) (lines int) {
	for _, each := range now.Racers {
		if each.ID == me {
			continue
		}
		was, _ := before.racer(each.ID)
		name := stripControls(each.label(me))
		for turn := len(was.Feedback); turn < len(each.Feedback); turn++ {
			feedback := each.Feedback[turn]
			progress := s.row(row{Guess: hiddenLetters.Replace(feedback), Feedback: feedback})
			if each.Boards != nil {
				progress = fmt.Sprintf("  %d of %d solved", each.solvedAfter(turn+1), len(each.Boards))
			}
			fmt.Fprintf(s.out, "%s  %d/%d %s\n", progress, turn+1, now.MaxAttempts, name)
			lines++
		}
		if now.Status == running && each.Status != "incomplete" && each.Status != was.Status {
			switch {
			case each.Rank == 0:
				s.say("%s is out.", name)
			case each.Boards != nil:
				s.say("%s has every word, and is number %d.", name, each.Rank)
			default:
				s.say("%s has the word, and is number %d.", name, each.Rank)
			}
			lines++
		}
	}
	return lines
}

// ending shows everyone's words, and then the podium, which thus stays in view.
func (s screen) ending(r race, me string) {
	s.say("")
	if r.EndedByHost {
		s.say("The host has ended the race.")
	} else {
		s.say("The race is over.")
	}
	for _, each := range r.standings() {
		if len(each.Guesses) > 0 {
			s.say("")
			s.say("%s", each.label(me))
		}
		if each.Boards != nil {
			s.say("  %s", strings.Join(each.Guesses, " "))
			continue
		}
		for i := range min(len(each.Guesses), len(each.Feedback)) {
			guess := row{Guess: each.Guesses[i], Feedback: each.Feedback[i]}
			if i < len(each.Tiles) {
				guess.Tiles = each.Tiles[i]
			}
			fmt.Fprintln(s.out, s.row(guess))
		}
	}
	s.say("")
	for _, each := range r.standings() {
		if each.Rank > 0 {
			took := fmt.Sprintf("%s.%d", minutes(each.DurationMS/1000), each.DurationMS%1000/100)
			s.say("%3d. %7s  %d/%d  %s", each.Rank, took, len(each.Feedback), r.MaxAttempts, each.label(me))
		} else {
			s.say("%3s  %7s  X/%d  %s", "-", "", r.MaxAttempts, each.label(me))
		}
	}
	s.say("")
	if r.Secrets != nil {
		s.say("The words were %s.", strings.Join(r.Secrets, ", "))
	} else {
		s.say("The word was %s.", r.Secret)
	}
}
