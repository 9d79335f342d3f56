package hints

import (
	"slices"
	"sync"

	"fivesix/internal/solver"
	"fivesix/internal/words"
)

const mostSolverBytes = 256 << 20

// solvers is a cache of solvers, one for each language and word length. When they
// outgrow mostSolverBytes, the least recently used go. Its zero value is ready.
type solvers struct {
	mu   sync.Mutex
	kept []keptSolver // least recently used first
}

type keptSolver struct {
	language *words.Language
	length   int
	solver   *solver.Solver
}

// of returns a solver with no words if the language is nil or lacks the length.
func (s *solvers) of(language *words.Language, length int) *solver.Solver {
	if language == nil || len(language.Answers(length)) == 0 {
		return solver.New(solver.Lists{})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	wanted := keptSolver{language: language, length: length}
	if i := slices.IndexFunc(s.kept, func(k keptSolver) bool { return k.language == language && k.length == length }); i >= 0 {
		wanted = s.kept[i]
		s.kept = slices.Delete(s.kept, i, i+1)
	} else {
		wanted.solver = solver.New(solver.Lists{Answers: language.Answers(length), Guesses: language.Guesses(length), Openers: language.Openers(length)})
	}
	s.kept = append(s.kept, wanted)
	for len(s.kept) > 1 && s.bytes() > mostSolverBytes {
		s.kept = slices.Delete(s.kept, 0, 1)
	}
	return wanted.solver
}

func (s *solvers) bytes() (total int) {
	for _, kept := range s.kept {
		total += kept.solver.Bytes()
	}
	return total
}
