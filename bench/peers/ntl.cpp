// The adapter of NTL: one product in a binary or ternary field. Polynomials come and go as their
// values at x = p, in big-endian bytes.
#include <NTL/GF2X.h>
#include <NTL/lzz_pX.h>

#include <algorithm>
#include <cstdint>
#include <vector>

namespace {

template <long p, class Polynomial, class Modulus> struct Field {
    Modulus modulus;
    Polynomial a, b, product;

    static Polynomial read(const uint8_t *bytes, size_t length) {
        std::vector<uint8_t> little(bytes, bytes + length);
        std::reverse(little.begin(), little.end());
        NTL::ZZ rest = NTL::ZZFromBytes(little.data(), static_cast<long>(length));
        Polynomial r;
        for (long i = 0; rest != 0; i++) {
            SetCoeff(r, i, DivRem(rest, rest, p));
        }
        return r;
    }

    void load(const uint8_t *bytes, size_t length) {
        build(modulus, read(bytes, length));
        a = read(bytes + length, length);
        b = read(bytes + 2 * length, length);
    }

    void run(size_t repeats) {
        for (size_t i = 0; i < repeats; i++) {
            MulMod(product, a, b, modulus);
        }
    }

    void write(uint8_t *out, size_t length) const {
        NTL::ZZ integer;
        for (long i = deg(product); i >= 0; i--) {
            integer = integer * p + rep(coeff(product, i));
        }
        BytesFromZZ(out, integer, static_cast<long>(length));
        std::reverse(out, out + length);
    }
};

Field<2, NTL::GF2X, NTL::GF2XModulus> binary;
Field<3, NTL::zz_pX, NTL::zz_pXModulus> ternary;
bool is_binary;
size_t element_bytes;

} // namespace

// `bytes` holds the modulus and the two factors, each of `length` bytes.
extern "C" void adapter_start(long p, const uint8_t *bytes, size_t length) {
    NTL::zz_p::init(3);
    is_binary = p == 2;
    element_bytes = length;
    is_binary ? binary.load(bytes, length) : ternary.load(bytes, length);
}

extern "C" bool adapter_run(const char * /* row */, size_t repeats) {
    is_binary ? binary.run(repeats) : ternary.run(repeats);
    return true;
}

extern "C" size_t adapter_write(uint8_t *out, const char * /* format */) {
    is_binary ? binary.write(out, element_bytes) : ternary.write(out, element_bytes);
    return element_bytes;
}
