package main

// ballast makes the garbage collector run less often. It starts whenever the heap has
// doubled, and a server with a database has so small a heap that this is many times a
// second, which costs a tenth of its speed. The ballast counts as live heap, but is
// never touched, and so takes no memory itself. Unlike a higher GOGC, it lets a large
// heap grow by no more than its own size.
var ballast = make([]byte, 32<<20) //nolint:unused // its only use is to exist
