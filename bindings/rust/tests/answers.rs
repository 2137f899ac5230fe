//! The C library's known answers, from the file BILIN_PACKAGE_ANSWERS that test/packages/answers.py writes.

use bilin::bls::{generic::SecretKey, MinPk, MinSig, Scheme, Suite};
use bilin::{Curve, Format, Group, HashFunction, Point, Scalar, Target};

const PLAIN: Format = Format::Sec1Uncompressed;

fn lines(subject: &str) -> Vec<Vec<String>> {
    let path = std::env::var("BILIN_PACKAGE_ANSWERS").expect("BILIN_PACKAGE_ANSWERS");
    let text = std::fs::read_to_string(path).unwrap();
    let own = text.lines().filter_map(|line| line.strip_prefix(subject)?.strip_prefix(' '));
    let lines: Vec<_> = own.map(|line| line.split(' ').map(String::from).collect()).collect();
    assert!(lines.len() > 10);
    lines
}

fn unhex(word: &str) -> Vec<u8> {
    let digits = "0".repeat(word.trim_matches('-').len() % 2) + word.trim_matches('-');
    (0..digits.len()).step_by(2).map(|i| u8::from_str_radix(&digits[i..i + 2], 16).unwrap()).collect()
}

fn format(name: &str) -> Format {
    *Format::ALL.iter().find(|format| format.name() == name).unwrap()
}

fn point<G: Group>(word: &str) -> Point<G> {
    Point::from_bytes_with(&unhex(word), PLAIN).unwrap()
}

fn scalar<C: Curve>(word: &str) -> Scalar<C> {
    let magnitude = Scalar::from_bytes_reduced(&unhex(word));
    if word.starts_with('-') {
        -magnitude
    } else {
        magnitude
    }
}

fn on_points<G: Group>(verb: &str, words: &[String], answer: &[u8]) {
    match verb {
        "refuse" => assert!(Point::<G>::from_bytes_with(answer, PLAIN).is_err()),
        "encode" => {
            let (p, format) = (Point::<G>::generator() * scalar(&words[1]), format(&words[0]));
            assert_eq!(p.to_bytes_with(format).unwrap(), answer);
            assert_eq!(Point::from_bytes_with(answer, format), Ok(p));
        }
        "hash" => {
            use HashFunction::*;
            let mut functions = [Sha256, Keccak256, Shake128, Shake256].into_iter();
            let function = functions.find(|f| format!("{f:?}").to_lowercase() == words[1]).unwrap();
            let p = Point::<G>::hash_with(&unhex(&words[3]), &unhex(&words[2]), function).unwrap();
            assert_eq!(p.to_bytes_with(format(&words[0])).unwrap(), answer);
        }
        _ => {
            let (p, k): (Vec<_>, Vec<_>) =
                words.chunks(2).map(|t| (point::<G>(&t[0]), scalar(&t[1]))).unzip();
            let sum = Point::msm(&p, &k).unwrap();
            assert_eq!(sum.to_bytes_with(PLAIN).unwrap(), answer);
            assert_eq!(Point::msm_vartime(&Point::to_affine_each(&p), &k), Ok(sum));
            assert_eq!(Point::mul_each(&p, &k).unwrap().iter().sum::<Point<G>>(), sum);
        }
    }
}

fn on_curve<C: Curve>() {
    for line in lines(C::NAME) {
        let [verb, group, words @ .., answer] = &line[..] else { panic!("{line:?}") };
        match (&verb[..], &group[..]) {
            (_, "g1") => on_points::<C::G1>(verb, words, &unhex(answer)),
            (_, "g2") => on_points::<C::G2>(verb, words, &unhex(answer)),
            ("encode", _) => {
                assert_eq!(Target::<C>::generator().to_bytes_with(format(&words[0])), Ok(unhex(answer)))
            }
            _ => {
                let pairs: Vec<_> = words.chunks(2).map(|pair| (point(&pair[0]), point(&pair[1]))).collect();
                assert_eq!(C::pair_product(&pairs).to_bytes(), unhex(answer));
            }
        }
    }
}

#[test]
fn curves() {
    on_curve::<bilin::bls12_381::Curve>();
    #[cfg(feature = "bls24_315")]
    on_curve::<bilin::bls24_315::Curve>();
    #[cfg(feature = "ss512")]
    on_curve::<bilin::ss512::Curve>();
}

struct Chosen<V, const SCHEME: usize, const OWN_TAG: bool>(V);

impl<V: bilin::bls::Variant + 'static, const SCHEME: usize, const OWN_TAG: bool> Suite
    for Chosen<V, SCHEME, OWN_TAG>
{
    type Variant = V;
    const SCHEME: Scheme = [Scheme::Basic, Scheme::Augmented, Scheme::Pop][SCHEME];
    const DST: &[u8] = if OWN_TAG { b"MY-APP" } else { b"" };
}

fn sign<S: Suite>(secret: &str, message: &str) -> Vec<u8> {
    SecretKey::<S>::from_bytes(&unhex(secret)).unwrap().sign(&unhex(message)).to_bytes()
}

fn on_variant<V: bilin::bls::Variant + 'static>(words: &[&str]) -> Vec<u8> {
    let key = |secret| SecretKey::<Chosen<V, 2, false>>::from_bytes(&unhex(secret)).unwrap();
    match *words {
        ["key", _, secret] => key(secret).public_key().to_bytes(),
        ["pop", _, secret] => key(secret).prove_possession().to_bytes(),
        [_, _, "basic", "-", secret, message] => sign::<Chosen<V, 0, false>>(secret, message),
        [_, _, "augmented", "-", secret, message] => sign::<Chosen<V, 1, false>>(secret, message),
        [_, _, "augmented", _, secret, message] => sign::<Chosen<V, 1, true>>(secret, message),
        [_, _, "pop", "-", secret, message] => sign::<Chosen<V, 2, false>>(secret, message),
        _ => panic!("{words:?}"),
    }
}

#[test]
fn signatures() {
    for line in lines("bls") {
        let words: Vec<_> = line.iter().map(String::as_str).collect();
        let (answer, words) = words.split_last().unwrap();
        let bytes = match words {
            ["seed", seed] => bilin::bls::SecretKey::from_seed(&unhex(seed)).unwrap().to_bytes().to_vec(),
            ["child", secret, path @ ..] => {
                let master = bilin::bls::SecretKey::from_bytes(&unhex(secret)).unwrap();
                let indices = path.iter().map(|index| u32::from_str_radix(index, 16).unwrap());
                indices.fold(master, |key, index| key.child(index)).to_bytes().to_vec()
            }
            [_, "min_pk", ..] => on_variant::<MinPk>(words),
            _ => on_variant::<MinSig>(words),
        };
        assert_eq!(bytes, unhex(answer), "{words:?}");
    }
}
