//! The traits of `ff`, for Fr.

use ff::{helpers, Field, FieldBits, PrimeField, PrimeFieldBits};
use rand_core::TryRng;
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq, CtOption};

use super::{choice, option};
use crate::bls12_381::Fr;
use crate::layer::{span, Limb, Name};
use crate::{Format, Scalar};

const LITTLE_ENDIAN: Format = Format::Arkworks;

/// The scalar x for which x 2^256 has these halves, modulo r. That is how the C holds it.
const fn from_montgomery(high: u128, low: u128) -> Fr {
    let mut limbs = [0; 256 / Limb::BITS as usize];
    let mut i = 0;
    while i < limbs.len() {
        let bit = i as u32 * Limb::BITS;
        limbs[i] = (if bit < 128 { low >> bit } else { high >> (bit - 128) }) as Limb;
        i += 1;
    }
    Scalar(limbs)
}

impl ConstantTimeEq for Fr {
    fn ct_eq(&self, other: &Self) -> Choice {
        choice(self == other)
    }
}

impl ConditionallySelectable for Fr {
    fn conditional_select(a: &Self, b: &Self, choice: Choice) -> Self {
        Scalar(core::array::from_fn(|i| Limb::conditional_select(&a.0[i], &b.0[i], choice)))
    }
}

/// Whether `invert`, `sqrt` or `from_repr` succeeds is not kept secret.
impl Field for Fr {
    const ZERO: Self = from_montgomery(0, 0);
    const ONE: Self = from_montgomery(0x1824b159acc5056f998c4fefecbc4ff5, 0x5884b7fa0003480200000001fffffffe);

    fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
        Self::random_from(rng)
    }

    fn square(&self) -> Self {
        self * self
    }

    fn double(&self) -> Self {
        self + self
    }

    fn invert(&self) -> CtOption<Self> {
        option(self.inverse())
    }

    fn sqrt(&self) -> CtOption<Self> {
        option(self.square_root())
    }

    fn sqrt_ratio(num: &Self, div: &Self) -> (Choice, Self) {
        helpers::sqrt_ratio_generic(num, div)
    }
}

impl PrimeField for Fr {
    type Repr = [u8; 32];

    const MODULUS: &str = "0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001";
    const NUM_BITS: u32 = 255;
    const CAPACITY: u32 = 254;
    const S: u32 = 32;
    const TWO_INV: Self =
        from_montgomery(0x0c1258acd66282b7ccc627f7f65e27fa, 0xac425bfd0001a40100000000ffffffff);
    const MULTIPLICATIVE_GENERATOR: Self =
        from_montgomery(0x351332208fc5a8c4ff9c57876f8457b0, 0x17e363d300189c0f0000000efffffff1);
    const ROOT_OF_UNITY: Self =
        from_montgomery(0x5bf3adda19e9b27b0af53ae352a31e64, 0x5b1b4c801819d7ecb9b58d8c5f0e466a);
    const ROOT_OF_UNITY_INV: Self =
        from_montgomery(0x2d2fc049658afd43f9c3f1d75f7a3b27, 0x45f37b7f96b6cad34256481adcf3219a);
    const DELTA: Self =
        from_montgomery(0x6185d06627c067cb51e114186a8b970d, 0x4b64c08919e299e670e310d3d146f96a);

    fn from_repr(repr: [u8; 32]) -> CtOption<Self> {
        option(Self::from_bytes_with(&repr, LITTLE_ENDIAN).ok())
    }

    fn to_repr(&self) -> [u8; 32] {
        Self::PART.get(Name::Encode, &[span(self), span(LITTLE_ENDIAN.name())])
    }

    fn is_odd(&self) -> Choice {
        Choice::from(self.to_repr()[0] & 1)
    }
}

impl PrimeFieldBits for Fr {
    type ReprBits = [u8; 32];

    fn to_le_bits(&self) -> FieldBits<[u8; 32]> {
        FieldBits::new(self.to_repr())
    }

    fn char_le_bits() -> FieldBits<[u8; 32]> {
        let mut bytes = (-Self::ONE).to_repr();
        bytes[0] |= 1;
        FieldBits::new(bytes)
    }
}
