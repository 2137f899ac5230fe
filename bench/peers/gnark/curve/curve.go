// Package curve runs the rows on one curve of gnark-crypto.
package curve

import (
	"math/big"
	"unsafe"

	"github.com/consensys/gnark-crypto/ecc"
	lib "github.com/consensys/gnark-crypto/ecc/bn254"
	"github.com/consensys/gnark-crypto/ecc/bn254/fp"
	"github.com/consensys/gnark-crypto/ecc/bn254/fr"
)

// As in adapter.h.
const (
	kindG1 = iota
	kindG2
	kindGT
	kindMiller
	kindVerdict
)
const variants, product = 64, 20

var tag = []byte("BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_")

// Adapter holds the inputs and the value.
type Adapter struct {
	Compressed, Raw string // bilin's names for the two point formats
	Hashes          bool

	rows    map[string]row
	kind    int
	g1      lib.G1Jac
	g2      lib.G2Jac
	gt      lib.GT
	verdict bool
}

type row struct {
	kind int
	run  func(i int)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sliceOf[T any](value T) []T { return []T{value} }

// Plain coordinates are adjacent elements of Fp in each of the library's types.
func coordinates[T any](first *T, count int) []fp.Element {
	size := int(unsafe.Sizeof(*first) / unsafe.Sizeof(fp.Element{}))
	return unsafe.Slice((*fp.Element)(unsafe.Pointer(first)), count*size)
}

func readPlain[T any](source unsafe.Pointer, count int) []T {
	values := make([]T, count)
	elements := coordinates(&values[0], count)
	for i := range elements {
		elements[i].SetBytes(unsafe.Slice((*byte)(unsafe.Add(source, i*fp.Bytes)), fp.Bytes))
	}
	return values
}

func writePlain[T any](value *T) (out []byte) {
	for _, element := range coordinates(value, 1) {
		out = append(out, element.Marshal()...)
	}
	return out
}

// Load converts the inputs and defines the rows over them.
func (a *Adapter) Load(g1, g2, scalars unsafe.Pointer, count int) {
	p, q := readPlain[lib.G1Affine](g1, count), readPlain[lib.G2Affine](g2, variants)
	message := unsafe.Slice((*[fr.Bytes]byte)(scalars), count)
	k := make([]fr.Element, count)
	for i := range k {
		k[i].SetBytes(message[i][:])
	}
	var integer [variants]big.Int
	var pJac [variants]lib.G1Jac
	var qJac [variants]lib.G2Jac
	for i := range variants {
		k[i].BigInt(&integer[i])
		pJac[i].FromAffine(&p[i])
		qJac[i].FromAffine(&q[i])
	}
	lines := lib.PrecomputeLines(q[0])
	usedLines := sliceOf(lines)
	miller := must(lib.MillerLoop(p[:1], q[:1]))
	base := lib.FinalExponentiation(&miller)
	msm := func(n int) { must(a.g1.MultiExp(p[:n], k[:n], ecc.MultiExpConfig{NbTasks: 1})) }

	a.rows = map[string]row{
		"pairing":    {kindGT, func(i int) { a.gt = must(lib.Pair(p[i:i+1], q[i:i+1])) }},
		"miller":     {kindMiller, func(i int) { a.gt = must(lib.MillerLoop(p[i:i+1], q[i:i+1])) }},
		"final_exp":  {kindGT, func(int) { a.gt = lib.FinalExponentiation(&miller) }},
		"product_20": {kindGT, func(int) { a.gt = must(lib.Pair(p[:product], q[:product])) }},
		"prepared": {kindGT, func(i int) {
			usedLines[0] = lines // PairFixedQ overwrites them
			a.gt = must(lib.PairFixedQ(p[i:i+1], usedLines))
		}},
		"g1_mul_vartime": {kindG1, func(i int) { a.g1.ScalarMultiplication(&pJac[i], &integer[i]) }},
		"g2_mul_vartime": {kindG2, func(i int) { a.g2.ScalarMultiplication(&qJac[i], &integer[i]) }},
		"gt_pow_vartime": {kindGT, func(i int) { a.gt.ExpGLV(base, &integer[i]) }},
		"g1_check":       {kindVerdict, func(i int) { a.verdict = p[i].IsInSubGroup() }},
		"g2_check":       {kindVerdict, func(i int) { a.verdict = q[i].IsInSubGroup() }},
		"g1_msm_4096":    {kindG1, func(int) { msm(4096) }},
		"g1_msm_65536":   {kindG1, func(int) { msm(65536) }},
	}
	if a.Hashes {
		a.rows["g1_hash"] = row{kindG1, func(i int) {
			point := must(lib.HashToG1(message[i][:], tag))
			a.g1.FromAffine(&point)
		}}
		a.rows["g2_hash"] = row{kindG2, func(i int) {
			point := must(lib.HashToG2(message[i][:], tag))
			a.g2.FromAffine(&point)
		}}
	}
}

// Run is adapter_run.
func (a *Adapter) Run(name string, repeats int) bool {
	row, found := a.rows[name]
	if found {
		a.kind = row.kind
		for i := range repeats {
			row.run(i % variants)
		}
	}
	return found
}

// Write is adapter_write.
func (a *Adapter) Write(format string) []byte {
	switch a.kind {
	case kindG1:
		point := new(lib.G1Affine).FromJacobian(&a.g1)
		short, raw := point.Bytes(), point.RawBytes()
		return map[string][]byte{"plain": writePlain(point), a.Compressed: short[:], a.Raw: raw[:]}[format]
	case kindG2:
		point := new(lib.G2Affine).FromJacobian(&a.g2)
		short, raw := point.Bytes(), point.RawBytes()
		return map[string][]byte{"plain": writePlain(point), a.Compressed: short[:], a.Raw: raw[:]}[format]
	case kindVerdict:
		return map[bool][]byte{false: {0}, true: {1}}[a.verdict]
	}
	element := a.gt
	if a.kind == kindMiller {
		element = lib.FinalExponentiation(&element)
	}
	return map[string][]byte{"plain": writePlain(&element), "gt-gnark": element.Marshal()}[format]
}

// Read is adapter_read. The library tells its point formats apart by their flags.
func (a *Adapter) Read(kind int, bytes []byte) bool {
	a.kind = kind
	switch kind {
	case kindG1:
		var point lib.G1Affine
		length, err := point.SetBytes(bytes)
		a.g1.FromAffine(&point)
		return err == nil && length == len(bytes)
	case kindG2:
		var point lib.G2Affine
		length, err := point.SetBytes(bytes)
		a.g2.FromAffine(&point)
		return err == nil && length == len(bytes)
	}
	return a.gt.SetBytes(bytes) == nil && a.gt.IsInSubGroup()
}
