//! What several types share.

/// Bytes, and what follows from them, for a type with the constant `PART`.
macro_rules! encoded {
    ($Type:ident<$P:ident: $Bound:path>, $encode:ident, $decode:ident) => {
        impl<$P: $Bound> $Type<$P> {
            /// Reads the standard format, with every check.
            pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
                Self::from_bytes_with(bytes, Format::Standard)
            }

            /// Reads another format, with every check.
            pub fn from_bytes_with(bytes: &[u8], format: Format) -> Result<Self, Error> {
                Self::PART.try_get(Name::$decode, &[span(bytes), span(format.name())])
            }

            /// Its bytes in the standard format.
            pub fn to_bytes(&self) -> Vec<u8> {
                sure(self.to_bytes_with(Format::Standard))
            }

            /// Its bytes in another format, if the curve has that.
            pub fn to_bytes_with(&self, format: Format) -> Result<Vec<u8>, Error> {
                Self::PART.try_list(Name::$encode, &[span(self), span(format.name())])
            }
        }

        // SAFETY: it is transparent over a plain type.
        unsafe impl<$P: $Bound> Plain for $Type<$P> {}

        impl<$P: $Bound> Copy for $Type<$P> {}

        impl<$P: $Bound> Clone for $Type<$P> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<$P: $Bound> Eq for $Type<$P> {}

        impl<$P: $Bound> core::hash::Hash for $Type<$P> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.to_bytes().hash(state)
            }
        }

        impl<$P: $Bound> core::fmt::Debug for $Type<$P> {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                write!(f, "{}({})", stringify!($Type), crate::macros::Hex(&self.to_bytes()))
            }
        }

        #[cfg(feature = "serde")]
        impl<$P: $Bound> serde::Serialize for $Type<$P> {
            fn serialize<Z: serde::Serializer>(&self, serializer: Z) -> Result<Z::Ok, Z::Error> {
                crate::serialize::write(&self.to_bytes(), serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de, $P: $Bound> serde::Deserialize<'de> for $Type<$P> {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Self::from_bytes(&crate::serialize::read(deserializer)?).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// What Fr, G1, G2 and GT share.
macro_rules! element {
    ($Type:ident<$P:ident: $Bound:path>) => {
        encoded!($Type<$P: $Bound>, Encode, Decode);

        impl<$P: $Bound> $Type<$P> {
            /// A uniform element, from the operating system's randomness.
            pub fn random() -> Result<Self, Error> {
                Self::PART.try_get(Name::Random, &[])
            }
        }

        impl<$P: $Bound> PartialEq for $Type<$P> {
            fn eq(&self, other: &Self) -> bool {
                Self::PART.verdict(Name::Equal, &[span(self), span(other)])
            }
        }

        /// The identity.
        impl<$P: $Bound> Default for $Type<$P> {
            fn default() -> Self {
                Self::PART.get(Name::Identity, &[])
            }
        }

        #[cfg(feature = "zeroize")]
        impl<$P: $Bound> zeroize::DefaultIsZeroes for $Type<$P> {}
    };
}

/// An operator on values and references, from its body on references. With a second trait, its
/// assigning form too.
macro_rules! operator {
    ([$($P:tt)*] $Op:ident::$op:ident, $Assign:ident::$assign:ident,
     |$a:ident: $A:ty, $b:ident: $B:ty| $body:expr) => {
        operator!([$($P)*] $Op::$op, |$a: $A, $b: $B| -> $A { $body });

        impl<$($P)*> core::ops::$Assign<&$B> for $A {
            fn $assign(&mut self, other: &$B) {
                *self = core::ops::$Op::$op(&*self, other)
            }
        }

        impl<$($P)*> core::ops::$Assign<$B> for $A {
            fn $assign(&mut self, other: $B) {
                *self = core::ops::$Op::$op(&*self, &other)
            }
        }
    };
    ([$($P:tt)*] $Op:ident::$op:ident, |$a:ident: $A:ty, $b:ident: $B:ty| -> $Out:ty { $body:expr }) => {
        impl<$($P)*> core::ops::$Op<&$B> for &$A {
            type Output = $Out;
            fn $op(self, $b: &$B) -> $Out {
                let $a = self;
                $body
            }
        }

        impl<$($P)*> core::ops::$Op<$B> for &$A {
            type Output = $Out;
            fn $op(self, other: $B) -> $Out {
                core::ops::$Op::$op(self, &other)
            }
        }

        impl<$($P)*> core::ops::$Op<&$B> for $A {
            type Output = $Out;
            fn $op(self, other: &$B) -> $Out {
                core::ops::$Op::$op(&self, other)
            }
        }

        impl<$($P)*> core::ops::$Op<$B> for $A {
            type Output = $Out;
            fn $op(self, other: $B) -> $Out {
                core::ops::$Op::$op(&self, &other)
            }
        }
    };
}

/// `Sum` or `Product`, over values and references.
macro_rules! fold {
    ([$($P:tt)*] $Fold:ident::$fold:ident, $A:ty, $start:expr, $op:tt) => {
        impl<T: core::borrow::Borrow<Self>, $($P)*> core::iter::$Fold<T> for $A {
            fn $fold<I: Iterator<Item = T>>(items: I) -> Self {
                items.fold($start, |total, item| total $op item.borrow())
            }
        }
    };
}

/// The operators of a group that is written additively, with scalars `$S`.
macro_rules! additive {
    ([$($P:tt)*] $A:ty, $S:ty) => {
        operator!([$($P)*] Add::add, AddAssign::add_assign,
                  |a: $A, b: $A| <$A>::PART.get(Name::Add, &[span(a), span(b)]));
        operator!([$($P)*] Sub::sub, SubAssign::sub_assign,
                  |a: $A, b: $A| <$A>::PART.get(Name::Subtract, &[span(a), span(b)]));
        operator!([$($P)*] Mul::mul, MulAssign::mul_assign,
                  |a: $A, k: $S| <$A>::PART.get(Name::Multiply, &[span(a), span(k)]));
        fold!([$($P)*] Sum::sum, $A, Self::default(), +);

        impl<$($P)*> core::ops::Neg for &$A {
            type Output = $A;
            fn neg(self) -> $A {
                <$A>::PART.get(Name::Negate, &[span(self)])
            }
        }

        impl<$($P)*> core::ops::Neg for $A {
            type Output = $A;
            fn neg(self) -> $A {
                -&self
            }
        }
    };
}

/// Shows bytes in hex.
pub struct Hex<'a>(pub &'a [u8]);

impl core::fmt::Display for Hex<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}
