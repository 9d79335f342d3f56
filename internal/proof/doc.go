// Package faulttest holds fault-injection tests of two guarantees: an acknowledged move is durable and
// never counted twice, and a race has one outcome for all who see it. They run the real binary on real
// databases, and kill, starve and disconnect both.
package proof
