package solver

import (
	"reflect"

	"fivesix/internal/engine"
)

// The sizes of what a cache of solvers keeps.

func sizeOf[T any]() int { return int(reflect.TypeFor[T]().Size()) }

// Bytes is about the memory that the lists take.
func (l Lists) Bytes() int { return cap(l.words) * sizeOf[engine.Word]() }

// BuildBytes is about the memory that NewDecisionTree takes for its table, which is garbage once it returns.
func (s Solver) BuildBytes() int {
	return sizeOf[pattern]() * min(int(s.Lists.answersEnd)*int(s.Lists.endOf(s.Vocabulary)), maxTableCells)
}

// Bytes is about the memory that the tree takes.
func (b *DecisionTree) Bytes() int { return b.first.bytes() }

func (p *plan) bytes() int {
	if p == nil {
		return 0
	}
	const mapHeader, fewestSlots = 64, 8
	bytes := sizeOf[plan]()
	if p.next != nil {
		bytes += mapHeader
	}
	if len(p.next) > 0 {
		slots := max(fewestSlots, 2*len(p.next)) // a map that has just grown is half empty
		bytes += slots * (sizeOf[engine.Feedback]() + sizeOf[*plan]() + 1)
	}
	for _, next := range p.next {
		bytes += next.bytes()
	}
	return bytes
}
