//! The traits of `group`, for G1, G2 and GT.

use group::prime::{PrimeCurve, PrimeGroup};
use group::{Curve, CurveAffine, Group, GroupEncoding, UncompressedEncoding, WnafGroup};
use rand_core::TryRng;
use subtle::{Choice, CtOption};

use super::{choice, option};
use crate::bls12_381::{Fr, G1Affine, G2Affine, Gt, G1, G2};
use crate::layer::{span, Name, Plain};
use crate::Format;

/// The bytes of a point. Arrays this long have no `Default`.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct Bytes<const N: usize>([u8; N]);

// SAFETY: it is transparent over a plain type.
unsafe impl<const N: usize> Plain for Bytes<N> {}

impl<const N: usize> Default for Bytes<N> {
    fn default() -> Self {
        Self([0; N])
    }
}

impl<const N: usize> AsRef<[u8]> for Bytes<N> {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

impl<const N: usize> AsMut<[u8]> for Bytes<N> {
    fn as_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}

macro_rules! group {
    ($G:ty) => {
        impl Group for $G {
            type Scalar = Fr;

            fn try_random<R: TryRng + ?Sized>(rng: &mut R) -> Result<Self, R::Error> {
                Ok(Self::generator() * Fr::random_from(rng)?)
            }

            fn identity() -> Self {
                Self::default()
            }

            fn generator() -> Self {
                Self::generator()
            }

            fn is_identity(&self) -> Choice {
                choice(*self == Self::default())
            }

            fn double(&self) -> Self {
                self + self
            }
        }
    };
}

/// The three methods of an encoding, for `$G` or its affine form.
macro_rules! encoding {
    ($G:ty, $Bytes:ty, $format:expr, $read:ident, $read_unchecked:ident, $write:ident) => {
        fn $read(bytes: &$Bytes) -> CtOption<Self> {
            option(<$G>::from_bytes_with(&bytes.0, $format).ok().map(Self::from))
        }

        fn $read_unchecked(bytes: &$Bytes) -> CtOption<Self> {
            option(<$G>::from_bytes_unchecked(&bytes.0, $format).ok().map(Self::from))
        }

        fn $write(&self) -> $Bytes {
            <$G>::PART.get(Name::Encode, &[span(&<$G>::from(*self)), span($format.name())])
        }
    };
}

macro_rules! points {
    ($G:ty, $Affine:ty, $size:literal) => {
        group!($G);

        impl PrimeGroup for $G {}
        impl PrimeCurve for $G {}

        impl WnafGroup for $G {
            fn recommended_wnaf_for_num_scalars(count: usize) -> usize {
                // The table then costs a small part of what its scalars do.
                (count.max(1).ilog2() as usize + 4).min(16)
            }
        }

        impl Curve for $G {
            type Affine = $Affine;

            fn batch_normalize(points: &[Self], affine: &mut [$Affine]) {
                affine.copy_from_slice(&Self::to_affine_each(points))
            }

            fn to_affine(&self) -> $Affine {
                (*self).into()
            }
        }

        impl CurveAffine for $Affine {
            type Curve = $G;
            type Scalar = Fr;

            fn identity() -> Self {
                Self::default()
            }

            fn generator() -> Self {
                <$G>::generator().into()
            }

            fn is_identity(&self) -> Choice {
                self.to_curve().is_identity()
            }

            fn to_curve(&self) -> $G {
                (*self).into()
            }
        }

        impl GroupEncoding for $G {
            type Repr = Bytes<$size>;
            encoding!($G, Self::Repr, Format::Zcash, from_bytes, from_bytes_unchecked, to_bytes);
        }

        impl GroupEncoding for $Affine {
            type Repr = Bytes<$size>;
            encoding!($G, Self::Repr, Format::Zcash, from_bytes, from_bytes_unchecked, to_bytes);
        }

        impl UncompressedEncoding for $Affine {
            type Uncompressed = Bytes<{ 2 * $size }>;
            encoding!(
                $G,
                Self::Uncompressed,
                Format::ZcashUncompressed,
                from_uncompressed,
                from_uncompressed_unchecked,
                to_uncompressed
            );
        }
    };
}

points!(G1, G1Affine, 48);
points!(G2, G2Affine, 96);

// `group` writes GT additively.
additive!([] Gt, Fr);
group!(Gt);
