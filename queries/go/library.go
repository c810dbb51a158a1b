// What indexing and ranging over the built-in containers give, and the method names too common to guess from.

type Slice[T any] struct {
	indexed T
}

func (Slice[T]) ranged() (int, T)

type Mapping[K any, V any] struct {
	indexed V
}

func (Mapping[K, V]) ranged() (K, V)

type Channel[T any] struct {
	ranged T
}

type common interface {
	Error()
	String()
	Read()
	Write()
	WriteString()
	WriteByte()
	Close()
	Flush()
	Len()
	Lock()
	Unlock()
	Done()
	Wait()
	Reset()
	Bytes()
}
