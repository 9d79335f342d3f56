package hints

import (
	"context"
	"sync"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

const (
	maxTreeBytes = 16 << 20
	maxWordBytes = 16 << 20 // the built-in languages in every length
)

// cache holds what is slow to make: the solver's lists for each language and length, and a decision
// tree for each of those, set of rules and vocabulary.
type cache struct {
	mu      sync.Mutex
	lists   *sizedLRU[listKey, solver.Lists]
	trees   *sizedLRU[treeKey, *solver.DecisionTree]
	waiters map[*waiter]struct{}
}

// listKey identifies a language's words of one length.
type listKey struct {
	language *words.Language
	length   int
}

// treeKey knows its words by their digest. A correction makes a new Language, and
// the lengths that it did not touch keep their trees.
type treeKey struct {
	lists      solver.Digest
	rules      engine.Rules
	vocabulary solver.Vocabulary
}

func treeKeyOf(s solver.Solver) treeKey { return treeKey{s.Lists.Digest(), s.Rules, s.Vocabulary} }

// solverKey is all that a solver is made from.
type solverKey struct {
	language   *words.Language
	rules      engine.Rules
	vocabulary solver.Vocabulary
}

type waiter struct {
	wanted treeKey
	wake   context.CancelFunc
}

func newCache() *cache {
	return &cache{
		lists:   newSizedLRU[listKey, solver.Lists](maxWordBytes),
		trees:   newSizedLRU[treeKey, *solver.DecisionTree](maxTreeBytes),
		waiters: map[*waiter]struct{}{},
	}
}

// solverFor has its tree if that is cached. It may have to make the lists, so it is called in a CPU slot.
func (c *cache) solverFor(key solverKey) solver.Solver {
	s := solver.Solver{Lists: c.listsOf(listKey{key.language, key.rules.WordLength}), Rules: key.rules, Vocabulary: key.vocabulary}
	s.Rules.Dictionary = true // the solver suggests real words either way
	s.Tree = c.tree(treeKeyOf(s))
	return s
}

// listsOf has no words if the language is nil or lacks the length. It makes
// them outside the lock, so two who ask at once may both do so.
func (c *cache) listsOf(key listKey) solver.Lists {
	if key.language == nil || len(key.language.Answers(key.length)) == 0 {
		return solver.Lists{}
	}
	c.mu.Lock()
	lists, found := c.lists.get(key)
	c.mu.Unlock()
	if found {
		return lists
	}
	lists = solver.NewLists(key.language, key.length)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.lists.add(key, lists)
	return lists
}

// tree is nil if it is not cached.
func (c *cache) tree(key treeKey) *solver.DecisionTree {
	c.mu.Lock()
	defer c.mu.Unlock()
	tree, _ := c.trees.get(key)
	return tree
}

func (c *cache) addTree(key treeKey, tree *solver.DecisionTree) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.trees.add(key, tree)
	for w := range c.waiters {
		if w.wanted == key {
			w.wake()
		}
	}
}

// untilCached returns a context that also ends once the tree is in the cache.
func (c *cache) untilCached(ctx context.Context, wanted treeKey) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	w := &waiter{wanted, cancel}
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, cached := c.trees.get(wanted); cached {
		cancel()
	}
	c.waiters[w] = struct{}{}
	return ctx, func() {
		cancel()
		c.mu.Lock()
		defer c.mu.Unlock()
		delete(c.waiters, w)
	}
}
