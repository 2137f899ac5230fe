use bilin::bls::{self, PublicKey, SecretKey, Signature};
use bilin::bls12_381::*;
use bilin::kzg::{Blob, Scope, Setup};
use bilin::{ErrorKind, Format, HashFunction};

#[test]
fn batches_agree_with_single_calls() {
    let messages = ["", "a", "bc"];
    let points = G1::hash_each(&messages, b"tag", HashFunction::Sha256).unwrap();
    assert_eq!(points, messages.map(|message| G1::hash(message.as_bytes(), b"tag").unwrap()));
    let bytes = G1::to_bytes_each(&points, Format::Evm).unwrap();
    assert_eq!(G1::from_bytes_each(&bytes, Format::Evm).unwrap(), points);
    assert_eq!(G1::sum_affine(&G1::to_affine_each(&points)), points[0] + points[1] + points[2]);
    assert_eq!(G1::msm_vartime(&[], &[]), Ok(G1::identity()));
    assert_eq!(G1::mul_each(&[], &[]), Ok(vec![]));

    let (p, q) = (points[0], G2::random().unwrap());
    let (e, prepared) = (pair(&p, &q), G2Prepared::new(&q));
    assert_eq!(pair_each(&[(p, q), (-p, q)]), [prepared.pair(&p), e.inverse()]);
    assert_eq!(pair_product_mixed(&[(p, q)], &[(p, &prepared), (p, &prepared)]) / e, e * e);
    assert_eq!(Fr::from(6) * Fr::from(3).inverse().unwrap(), Fr::from(4).square_root().unwrap());
    assert_eq!(Fr::from(3).pow_bytes(&[4]), Fr::from(81));
}

#[test]
fn errors_name_their_cause() {
    let mut bytes = G1::generator().to_bytes();
    assert_eq!(G2::from_bytes(&bytes).unwrap_err().kind(), ErrorKind::Length);
    bytes.push(0x80);
    bytes.resize(96, 0);
    let error = G1::from_bytes_each(&bytes, Format::Standard).unwrap_err();
    assert_eq!((error.kind(), error.index(), error.line()), (ErrorKind::NotInSubgroup, Some(1), None));
    assert!(error.to_string().starts_with("item 1: not in the subgroup"));
    assert!(G1::from_bytes_unchecked(&bytes[48..], Format::Standard).is_ok());
    assert_eq!(G1::generator().to_bytes_with(Format::Gt).unwrap_err().kind(), ErrorKind::Format);
    assert_eq!(G1::msm(&[], &[Fr::one()]).unwrap_err().to_string(), "the lists differ in length");
    assert!(G1::hash(b"", b"").unwrap_err().to_string().contains("tag is empty"));
    assert_eq!(Fr::zero().inverse(), None);
    assert_eq!(Signature::aggregate(&[]).unwrap_err().to_string(), "nothing to aggregate");
}

#[test]
fn aggregates_and_batches() {
    let secrets = [(); 3].map(|_| SecretKey::generate().unwrap());
    assert_eq!(format!("{:?}", secrets[0]), "SecretKey(..)");
    let mut batch: Vec<_> =
        (0..3).map(|i| (secrets[i].public_key(), [i as u8], secrets[i].sign(&[i as u8]))).collect();
    let keys: Vec<_> = batch.iter().map(|item| item.0).collect();

    let aggregate = Signature::aggregate(&[batch[0].2, batch[1].2]).unwrap();
    assert!(aggregate.aggregate_verify(&[(keys[0], [0]), (keys[1], [1])]));
    assert!(!aggregate.aggregate_verify(&[(keys[0], [1]), (keys[1], [0])]));
    let joint = Signature::aggregate(&secrets.each_ref().map(|secret| secret.sign(b"all"))).unwrap();
    assert!(joint.fast_aggregate_verify(&keys, b"all") && !joint.fast_aggregate_verify(&keys[1..], b"all"));
    assert!(PublicKey::aggregate(&keys).unwrap().verify(b"all", &joint));
    let proof = secrets[0].prove_possession();
    assert!(keys[0].verify_possession(&proof) && !keys[1].verify_possession(&proof));

    assert_eq!(bls::batch_verify(&batch), Ok(true));
    batch[1].1 = [9];
    assert_eq!(bls::verify_each(&batch), Ok(vec![true, false, true]));
    assert_eq!((bls::batch_verify(&batch), bls::batch_verify(&batch[..0])), (Ok(false), Ok(false)));
}

#[test]
fn kzg() -> Result<(), Box<dyn std::error::Error>> {
    let setup = Setup::parse(&std::fs::read(std::env::var("BILIN_TRUSTED_SETUP")?)?, Scope::Cells, 0)?;
    let blob: Blob = std::array::from_fn(|i| (i % 32 * (i / 32)) as u8);
    let commitment = setup.blob_to_kzg_commitment(&blob)?;
    let one = Fr::one().to_bytes().try_into().unwrap();
    let (proof, y) = setup.compute_kzg_proof(&blob, &one)?;
    assert!(y == blob[..32] && setup.verify_kzg_proof(&commitment, &one, &y, &proof)?);
    assert!(!setup.verify_blob_kzg_proof(&blob, &commitment, &proof)?);
    let proof = setup.compute_blob_kzg_proof(&blob, &commitment)?;
    assert!(setup.verify_blob_kzg_proof_batch(&[blob], &[commitment], &[proof])?);

    let (cells, proofs) = setup.compute_cells_and_kzg_proofs(&blob)?;
    assert!(cells == setup.compute_cells(&blob)? && cells[..64].concat() == blob);
    assert!(setup.verify_cell_kzg_proof_batch(&[commitment], &[70], &cells[70..71], &proofs[70..71])?);
    assert!(!setup.verify_cell_kzg_proof_batch(&[commitment], &[71], &cells[70..71], &proofs[70..71])?);
    assert!(setup.recover_cells_and_kzg_proofs(&Vec::from_iter(64..128), &cells[64..])? == (cells, proofs));
    let error = Setup::parse(b"4096\n65\nzz\n", Scope::Verify, 0).unwrap_err();
    assert_eq!((error.index(), error.line()), (None, Some(3)));
    assert!(error.to_string().starts_with("line 3: "));
    Ok(())
}

#[test]
fn values_cross_threads() {
    fn shared<T: Send + Sync>() {}
    shared::<(Fr, G1, G2Affine, G2Prepared, SecretKey, PublicKey, Setup, bilin::Error)>();
    let e = std::thread::spawn(|| pair(&G1::generator(), &G2::generator())).join().unwrap();
    assert_eq!(e, Gt::generator());
}

#[cfg(feature = "serde")]
#[test]
fn serde_checks_what_it_reads() {
    let values = (Fr::from(10), G1::generator(), Gt::one(), SecretKey::generate().unwrap().public_key());
    let json = serde_json::to_string(&values).unwrap();
    assert!(json.contains("000a\",\"97f1d3a7"));
    assert_eq!(values, serde_json::from_str(&json).unwrap());
    for (text, cause) in [
        (format!("\"80{}\"", "00".repeat(47)), "subgroup"),
        ("\"9+\"".into(), "hex"),
        ("\"9\"".into(), "hex"),
    ] {
        assert!(serde_json::from_str::<G1>(&text).unwrap_err().to_string().contains(cause));
    }
}

#[cfg(feature = "zeroize")]
#[test]
fn scalars_can_be_wiped() {
    let mut secret = Fr::one();
    zeroize::Zeroize::zeroize(&mut secret);
    assert_eq!(secret, Fr::zero());
}
