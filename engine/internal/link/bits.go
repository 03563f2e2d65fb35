package link

// Bits is a queue of numbers of any size. It holds one bit to a byte, high bit first.
type Bits []byte

// BitsOf returns the bits of some bytes.
func BitsOf(data []byte) (b Bits) {
	b.PutBytes(data)
	return b
}

// Put adds a number of some size, in bits, at the back.
func (b *Bits) Put(n, size int) {
	for bit := size - 1; bit >= 0; bit-- {
		*b = append(*b, byte(n>>bit&1))
	}
}

// Take removes a number from the front. Past the end, all bits are 0.
func (b *Bits) Take(size int) (n int) {
	for range size {
		if n <<= 1; len(*b) > 0 {
			n, *b = n|int((*b)[0]), (*b)[1:]
		}
	}
	return n
}

// PutBytes adds bytes at the back.
func (b *Bits) PutBytes(data []byte) {
	for _, n := range data {
		b.Put(int(n), 8)
	}
}

// TakeBytes removes some bytes from the front.
func (b *Bits) TakeBytes(count int) []byte {
	data := make([]byte, count)
	for i := range data {
		data[i] = byte(b.Take(8))
	}
	return data
}

// Bytes returns all the bits, with zeros to fill the last byte.
func (b Bits) Bytes() []byte { return b.TakeBytes((len(b) + 7) / 8) }
