package link

import (
	"bytes"
	"testing"
)

// Unicode normalization would turn ™, ℹ and ² into letters and digits of the code.
func TestACodeOfAnyKindEndsAtTheFirstSymbol(t *testing.T) {
	body := []byte{0, 22, 44, 255}
	for _, head := range []string{"c1", "c2", "c3", "d1", "f1"} {
		code := Write(head, body)
		for _, after := range []string{"", "™️", "ℹ️", "²", "™️see", "é", "。", " see"} {
			if got := Tidy(code + after); got != code || !bytes.Equal(Read(got), body) {
				t.Errorf("%s is tidied to %s", code+after, got)
			}
		}
		for _, after := range []string{"a", "2", "ａ", "２", "\u200ba"} {
			if got := Read(Tidy(code + after)); got != nil {
				t.Errorf("%s is read as %v", code+after, got)
			}
		}
	}
}
