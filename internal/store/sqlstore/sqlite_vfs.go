package sqlstore

import (
	"encoding/binary"
	"slices"

	"github.com/ncruces/go-sqlite3/util/vfsutil"
	"github.com/ncruces/go-sqlite3/vfs"
)

// wipingVFS zeroes the unused middle of each page that is written to a database file. When
// SQLite moves rows between pages it may leave copies of them there, which secure_delete
// does not find. https://sqlite.org/fileformat2.html#b_tree_pages has the layout.
type wipingVFS struct{ vfs.VFS }

const wipingVFSName = "wiping"

func init() { vfs.Register(wipingVFSName, wipingVFS{vfs.Find("")}) }

func (w wipingVFS) OpenFilename(name *vfs.Filename, flags vfs.OpenFlag) (vfs.File, vfs.OpenFlag, error) {
	file, flags, err := vfsutil.WrapOpenFilename(w.VFS, name, flags)
	if err != nil || flags&vfs.OPEN_MAIN_DB == 0 {
		return file, flags, err
	}
	return wipingFile{file}, flags, nil
}

type wipingFile struct{ vfs.File }

// SharedMemory is needed for a write-ahead log.
func (f wipingFile) SharedMemory() vfs.SharedMemory { return vfsutil.WrapSharedMemory(f.File) }

// DeviceCharacteristics leaves out atomic batches, whose methods are not passed on.
func (f wipingFile) DeviceCharacteristics() vfs.DeviceCharacteristic {
	return f.File.DeviceCharacteristics() &^ vfs.IOCAP_BATCH_ATOMIC
}

func (f wipingFile) WriteAt(page []byte, offset int64) (int, error) {
	if from, to := unusedIn(page); from < to {
		page = slices.Clone(page)
		clear(page[from:to])
	}
	return f.File.WriteAt(page, offset)
}

// The kinds of b-tree page, which is their first byte.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

// unusedIn finds the space between a b-tree page's list of cells and the cells themselves.
// It finds none in a page whose header and list are not wholly those of a b-tree page.
func unusedIn(page []byte) (from, to int) {
	const smallestPage = 512
	if len(page) < smallestPage {
		return 0, 0
	}
	number := func(at int) int { return int(binary.BigEndian.Uint16(page[at:])) }
	var list int
	switch page[0] {
	case indexLeaf, tableLeaf:
		list = 8
	case indexInterior, tableInterior:
		list = 12
	default:
		return 0, 0
	}
	from, to = list+2*number(3), number(5)
	if from == list || from > to || to > len(page) {
		return 0, 0
	}
	for pointer := list; pointer < from; pointer += 2 {
		if cell := number(pointer); cell < to || cell >= len(page) {
			return 0, 0
		}
	}
	return from, to
}
