"""Whether two libraries give the same answers, and refuse the same input."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from libraries import CELLS, SCALAR, Call, Library

R = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001
LENGTH = 4096
REFUSED = "refused"

Case = tuple[Any, ...]  # a function's name and its arguments


def scalar(value: int) -> bytes:
    """It need not be below r."""
    return value.to_bytes(SCALAR, "big")


def random_blob(source: random.Random) -> bytes:
    """Of uniform elements."""
    return b"".join(scalar(source.randrange(R)) for _ in range(LENGTH))


def blobs(source: random.Random) -> Iterator[bytes]:
    """Random, constant, nearly empty, and invalid in the last element."""
    yield random_blob(source)
    for value in (0, source.randrange(R), R - 1):
        yield scalar(value) * LENGTH
    yield scalar(0) * (LENGTH - 1) + scalar(1)
    yield scalar(0) * (LENGTH - 1) + scalar(R)


def answer(library: Library, case: Case) -> Any:
    """What the library says."""
    try:
        return library.bind(*case)()
    except RuntimeError:
        return REFUSED


def blob_cases(judge: Library, blob: bytes, commitment: bytes, source: random.Random) -> Iterator[Case]:
    """Openings outside the domain and inside it, and proofs that are right and wrong."""
    inside = pow(7, (R - 1) // LENGTH * source.randrange(LENGTH), R)
    for z in map(scalar, (source.randrange(R), 0, 1, R - 1, inside)):
        yield "compute_kzg_proof", blob, z
        proof, y = answer(judge, ("compute_kzg_proof", blob, z))
        for claimed in (y, scalar(5), scalar(R)):
            yield "verify_kzg_proof", commitment, z, claimed, proof
    yield "compute_blob_kzg_proof", blob, commitment
    right = answer(judge, ("compute_blob_kzg_proof", blob, commitment))
    for proof in (right, commitment, bytes(len(right))):
        yield "verify_blob_kzg_proof", blob, commitment, proof
        yield "verify_blob_kzg_proof_batch", [blob] * 3, [commitment] * 3, [right, right, proof]


def cell_cases(judge: Library, blob: bytes, commitment: bytes, source: random.Random) -> Iterator[Case]:
    """Half the cells, too few, unsorted, repeated, and none."""
    cells, proofs = answer(judge, ("compute_cells_and_kzg_proofs", blob))
    half = source.sample(range(CELLS), CELLS // 2)
    for indices in (sorted(half), half, sorted(half)[1:], sorted(half + half[:1]), []):
        chosen, theirs = [cells[i] for i in indices], [proofs[i] for i in indices]
        commitments = [commitment] * len(indices)
        yield "recover_cells_and_kzg_proofs", indices, chosen
        yield "verify_cell_kzg_proof_batch", commitments, indices, chosen, theirs
        yield "verify_cell_kzg_proof_batch", commitments, indices, chosen[::-1], theirs


def cases(judge: Library, seed: int) -> Iterator[Case]:
    """Every function, on every kind of blob."""
    source = random.Random(seed)
    for blob in blobs(source):
        for function in ("blob_to_kzg_commitment", "compute_cells", "compute_cells_and_kzg_proofs"):
            yield function, blob
        if (commitment := answer(judge, ("blob_to_kzg_commitment", blob))) != REFUSED:
            yield from blob_cases(judge, blob, commitment, source)
            yield from cell_cases(judge, blob, commitment, source)


def compare(judge: Library, others: dict[str, Library], seed: int) -> int:
    """The number of cases. Raises RuntimeError at the first on which a library differs."""
    count = 0
    for count, case in enumerate(cases(judge, seed), 1):
        expected = answer(judge, case)
        for name, library in others.items():
            if answer(library, case) != expected:
                raise RuntimeError(f"{name} differs in {case[0]}: case {count} of seed {seed}")
    return count


class Planted:
    """A library whose commitments have another last bit."""

    def __init__(self, library: Library) -> None:
        self._library = library

    def load(self, setup: Path) -> None:
        self._library.load(setup)

    def bind(self, function: str, *arguments: Any) -> Call:
        call = self._library.bind(function, *arguments)
        if function != "blob_to_kzg_commitment":
            return call
        return lambda: (right := call())[:-1] + bytes([right[-1] ^ 1])


def check(judge: Library, others: dict[str, Library], seed: int) -> int:
    """As `compare`, which must first notice a planted fault."""
    try:
        compare(judge, {"planted": Planted(judge)}, seed)
    except RuntimeError:
        return compare(judge, others, seed)
    raise RuntimeError("the planted fault went unnoticed")
