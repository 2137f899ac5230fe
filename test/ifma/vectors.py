"""The vector instructions that machine.py computes exactly, because compilers also keep pointers
and counts in vectors."""

import functools
import operator
import re

from state import Leak, ones

WIDTHS = {"b": 8, "w": 16, "d": 32, "q": 64}


def split(value, bits, width):
    return [value >> at & ones(width) for at in range(0, bits, width)]


def join(parts, width):
    return sum((part & ones(width)) << i * width for i, part in enumerate(parts))


# ---- Moves. Each takes the width of a part, the result's bits, its data and then its control. ----


def broadcast(width, bits, a):
    return join([a] * (bits // width), width)


def insert(width, _, a, part, index):
    return a & ~(ones(width) << index * width) | (part & ones(width)) << index * width


def extract(width, _, a, index):
    return a >> index * width & ones(width)


def widen(is_signed, narrow, width, bits, a):
    parts = split(a, bits // width * narrow, narrow)
    return join([part - is_signed * (part >> narrow - 1 << narrow) for part in parts], width)


def interleave(first, width, bits, a, b):
    halves = (split(x, bits, 64)[first::2] for x in (a, b))
    a, b = (split(join(half, 64), bits // 2, width) for half in halves)
    return join([part for pair in zip(a, b, strict=True) for part in pair], width)


def shuffle_fours(width, bits, a, order):
    parts = split(a, bits, width)
    return join([parts[i & ~3 | order >> i % 4 * 2 & 3] for i in range(len(parts))], width)


def shuffle_bytes(_, bits, a, order):
    parts, order = split(a, bits, 8), split(order, bits, 8)
    return join([0 if at & 128 else parts[i & ~15 | at & 15] for i, at in enumerate(order)], 8)


def move(function, width, data_count, has_control, _, target, *sources):
    """Bits and their secrecy move alike. The older encodings read their target too."""
    operands = [operand.get() for operand in (target, *sources)[-data_count - has_control :]]
    control = [value for value, secret in operands[data_count:] if not secret]
    if len(control) < has_control:
        target.set(0, -1)
    else:
        halves = zip(*operands[:data_count], strict=True)
        target.set(*(function(width, target.bits, *data, *control) for data in halves))


def move_under_mask(width, zeroing, _, target, source):
    chosen, secret = (part & ones(target.bits // width) for part in target.mask.get())
    if secret and (target.is_memory or source.is_memory):
        raise Leak("a secret masks an access")
    taken = join([-bit for bit in split(chosen, target.bits // width, 1)], width)
    pairs = zip(source.get(), (0, 0) if zeroing else target.get(), strict=True)
    merged = [new & taken | old & ~taken for new, old in pairs]
    target.set(*((0, -1) if secret else merged))


# ---- Arithmetic, which is exact only where nothing is secret ----

OPERATIONS = {"add": operator.add, "sub": operator.sub}
OPERATIONS |= {"and": operator.and_, "or": operator.or_, "xor": operator.xor}
COMPARISONS = {"lt": operator.lt, "le": operator.le, "nlt": operator.ge, "nle": operator.gt}


def compute(function, width, result_width, _, target, *sources):
    operands = (target, *sources)[-2:]
    (a, a_secret), (b, b_secret) = (operand.get() for operand in operands)
    if a_secret or b_secret:
        target.set(0, -1)
    else:
        parts = (split(x, operands[0].bits, width) for x in (a, b))
        target.set(join(list(map(function, *parts)), result_width), 0)


def action_for(name, operands):
    """What runs the instruction with that text of operands, or None if it is not one of these."""
    if "{" in operands and (found := re.fullmatch(r"vmovdq[au](\d+)", name)):
        return functools.partial(move_under_mask, int(found[1]), "{z}" in operands)
    if re.search(r"\{|BCST", operands):
        return None
    if found := re.fullmatch(r"v?p(add|sub|and|or|xor)([bwdq]?)", name):
        width = WIDTHS.get(found[2], 64)
        return functools.partial(compute, OPERATIONS[found[1]], width, width)
    if found := re.fullmatch(r"vpcmp(n?l[te])u([bwdq])", name):
        return functools.partial(compute, COMPARISONS[found[1]], WIDTHS[found[2]], 1)
    if found := re.fullmatch(r"v?pmov([sz])x([bwd])([wdq])", name):
        function = functools.partial(widen, found[1] == "s", WIDTHS[found[2]])
        return functools.partial(move, function, WIDTHS[found[3]], 1, False)
    for pattern, function, data_count, has_control in [
        ("vpbroadcast([bwdq])", broadcast, 1, False),
        ("v?pinsr([bwdq])", insert, 2, True),
        ("v?pextr([bwdq])", extract, 1, True),
        ("vinsert[if](128|64x2|32x4|64x4)", insert, 2, True),
        ("vextract[if](128|64x2|32x4|64x4)", extract, 1, True),
        ("v?punpckl([bwdq])(?:w|d|q|dq)", functools.partial(interleave, 0), 2, False),
        ("v?punpckh([bwdq])(?:w|d|q|dq)", functools.partial(interleave, 1), 2, False),
        ("v?pshuf(d)", shuffle_fours, 1, True),
        ("v?pshuf(b)", shuffle_bytes, 1, True),
    ]:
        if found := re.fullmatch(pattern, name):
            width = WIDTHS.get(found[1], 256 if found[1] == "64x4" else 128)
            return functools.partial(move, function, width, data_count, has_control)
    return None
