"""Gives bilin and its peers the same inputs, many of them awkward, and compares every result."""

import argparse
import random
import re
import sys
from collections import Counter
from pathlib import Path

import build
import checks
from adapter import VARIANTS, Adapter, Inputs, Kind
from checks import Disagreement

# Each curve's share of the operations.
SHARES = {
    "bls12_381": 0.55,
    "bn254_eth": 0.15,
    "bn254_nogami": 0.15,
    "bls12_377": 0.15,
    "bls24_315": 0.02,
    "bw6_633": 0.02,
    "ss1536": 0.005,
}

# Rows of bilin, for each input. mcl does a constant-time one in variable time.
ROWS = (
    *("pairing", "prepared", "gt_pow_vartime", "g1_hash", "g2_hash", "bls_sign"),
    *("g1_mul", "g2_mul", "g1_mul_vartime", "g2_mul_vartime"),
)
# Rows on many inputs at once, for each round.
BATCH_ROWS = (
    *("product_20", "g1_msm_4096", "g2_msm_4096", "g1_mul_each_64", "g1_sum_512"),
    *("g1_decode_1024", "g2_decode_1024", "fr_fft_4096"),
    *("evm_g1msm_1024", "evm_g2msm_1024", "bls_key_reload", "bls_key_store", "bls_key_write"),
)
# These run once, on uniform scalars, since the peers' adapters take their weights from those.
SIGNATURE_ROWS = ("bls_batch_64", "bls_batch_128_one_message")
MSM_POINTS = 4096


def order_and_seed(curve: str) -> tuple[int, int]:
    """A symmetric curve has no seed, so a term of its order stands in."""
    if curve == "ss1536":
        return 2**255 + 2**41 + 1, 2**41
    definition = (build.ROOT / f"curves/{curve}.curve").read_text()
    u = int(re.findall(r"^u = (.*)", definition, re.M)[0], 0)
    if curve.startswith("bn"):
        return 36 * u**4 + 36 * u**3 + 18 * u**2 + 6 * u + 1, u
    if curve.startswith("bls12"):
        return u**4 - u**2 + 1, u
    bls24 = u**8 - u**4 + 1
    return (u - 1) ** 2 * bls24 // 3 + u if curve == "bw6_633" else bls24, u


def peers_of(curve: str, cache: Path) -> dict[str, Path]:
    """gnark-crypto repeats a row up to the input that is wanted, so it serves only where it must."""
    if curve.startswith(("bn", "bls12")):
        return {name: build.c_peer(cache, name) for name in ("blst", "mcl")}
    return build.peers(cache, curve, ifma=True)


def run_at(library: Adapter, row: str, index: int) -> bool:
    """Leaves the row's value on that input. False if the library lacks the row."""
    if library.name == "gnark":  # which always starts from the first
        return library.run(row, index + 1) is not None
    library.start_at(index)
    return library.run(row) is not None


def awkward_scalar(rng: random.Random, order: int, seed: int) -> int:
    """Never 0: the adapters' points are affine, and each round starts from the last one's."""
    words = (0, 1, 2**63, 2**64 - 1, rng.getrandbits(64))
    choices = (
        rng.randrange(order),
        rng.randrange(order),
        sum(rng.choice(words) << shift for shift in range(0, order.bit_length(), 64)),
        rng.choice((1, -1)) << rng.randrange(order.bit_length()),
        # Next to where the splitting by endomorphisms rounds.
        rng.randrange(-6, 7) * seed ** rng.randrange(4),
        order * rng.randrange(1, 16) // rng.choice((2, 16, abs(seed), seed**2)),
    )
    return (rng.choice(choices) + rng.randrange(-2, 3)) % order or 1


def damaged(rng: random.Random, encoding: bytes) -> bytes:
    """Another point, perhaps, or something that only looks like one."""
    result = bytearray(encoding)
    match rng.randrange(4):
        case 0:
            result[0] ^= rng.randrange(8) << 5
        case 1:
            result[rng.randrange(len(result))] ^= 1 << rng.randrange(8)
        case 2:
            result = bytearray(len(result))
            result[0] = rng.randrange(8) << 5
            result[-1] = rng.randrange(2)
    return bytes(result)


class Comparison:
    """bilin and those peers that have its curve."""

    def __init__(self, curve: str, folder: Path, cache: Path) -> None:
        self.curve = curve
        self.ours = Adapter("bilin", build.bilin(folder, curve))
        self.inputs = self.ours.make_inputs(MSM_POINTS)
        peers = (Adapter(name, path) for name, path in peers_of(curve, cache).items())
        self.peers = [peer for peer in peers if peer.load(curve, self.inputs)]
        self.counts: Counter[str] = Counter()
        self.rng = random.Random(curve)
        self.order, self.seed = order_and_seed(curve)

    def compare(self, row: str, index: int, our_index: int | None = None) -> bytes:
        """Returns the value, which is empty if no peer has the row."""
        expected = {}
        for peer in self.peers:
            if run_at(peer, row, index) or run_at(peer, f"{row}_vartime", index):
                expected[peer.name] = peer.write()
        if not expected:
            return b""
        if not run_at(self.ours, row, index if our_index is None else our_index):
            raise Disagreement(f"{row}: missing")
        value = self.ours.write()
        for name, theirs in expected.items():
            if theirs != value:
                raise Disagreement(f"{self.curve} {row}: {name} gives {theirs.hex()}")
        self.counts[row] += 1
        return value

    def decode(self, kind: Kind) -> None:
        """blst and bilin must refuse the same bytes, and read the same point from the rest."""
        for blst in (peer for peer in self.peers if peer.name == "blst"):
            data = damaged(self.rng, self.ours.write("zcash"))
            if not data[0] & 0x80:
                continue  # blst would take it for the start of an uncompressed point
            ours, theirs = (a.read(kind, "zcash", data) and a.write() for a in (self.ours, blst))
            if ours != theirs:
                raise Disagreement(f"blst and bilin differ on the {kind.name} point {data.hex()}")
            self.counts["decode"] += 1

    def load(self, g1: bytes, g2: bytes) -> None:
        """The first points are replaced, and all the scalars."""
        scalars = (awkward_scalar(self.rng, self.order, self.seed) for _ in range(MSM_POINTS))
        self.inputs = Inputs(
            g1 + self.inputs.g1[len(g1) :],
            g2 + self.inputs.g2[len(g2) :],
            b"".join(k.to_bytes((self.order.bit_length() + 7) // 8, "big") for k in scalars),
            MSM_POINTS,
        )
        for library in (self.ours, *self.peers):
            if not library.load(self.curve, self.inputs):
                raise Disagreement(f"{library.name} refuses the inputs")

    def verify_batches(self) -> None:
        """All must accept right signatures, and refuse wrong ones."""
        everyone = [self.ours, *self.peers]
        self.ours.load(self.curve, self.inputs)
        for row in SIGNATURE_ROWS:
            if self.compare(row, 0):
                checks.same_values(row, everyone)
                checks.refuse_wrong_signatures(row, everyone)

    def run(self, operations: float) -> None:
        """Each round's multiples are the next one's points."""
        self.verify_batches()
        self.load(b"", b"")
        try:
            self.compare("pairing", 0, our_index=1)
        except Disagreement:
            pass
        else:
            raise Disagreement("the planted difference went unnoticed")
        while self.counts.total() < operations:
            points = {"g1_mul": b"", "g2_mul": b""}
            for index in range(VARIANTS):
                for row in ROWS:
                    value = self.compare(row, index)
                    if row in points:
                        points[row] += value
                    if row.startswith(("g1_mul", "g2_mul")):
                        self.decode(Kind.G1 if row.startswith("g1") else Kind.G2)
            for row in BATCH_ROWS:
                self.compare(row, 0)
            for peer in self.peers:
                self.counts.update(checks.same_bytes(self.ours, peer))
            self.load(points["g1_mul"], points["g2_mul"])


def main() -> None:
    """Exits with the first difference."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bilin", type=Path, required=True, help="a static build's folder")
    parser.add_argument("--cache", type=Path, required=True, help="where to build the peers")
    parser.add_argument("--operations", type=int, default=100_000)
    options = parser.parse_args()
    try:
        for curve, share in SHARES.items():
            comparison = Comparison(curve, options.bilin, options.cache)
            comparison.run(share * options.operations)
            names = " and ".join(peer.name for peer in comparison.peers)
            counts = ", ".join(f"{row} {count}" for row, count in comparison.counts.items())
            print(f"{curve}: {comparison.counts.total()} operations agree with {names} ({counts})")
    except (Disagreement, build.BuildError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
