"""The vector instructions that machine.py computes exactly, because compilers also keep pointers
and counts in vectors. None of them has a mask."""

import functools
import re

from state import ones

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


def add(sign, width, _, target, *sources):
    (a, a_secret), (b, b_secret) = (operand.get() for operand in (target, *sources)[-2:])
    if a_secret or b_secret:
        target.set(0, -1)
    else:
        pairs = zip(split(a, target.bits, width), split(b, target.bits, width), strict=True)
        target.set(join([x + sign * y for x, y in pairs], width), 0)


def action_for(name):
    """What runs the instruction, or None if it is not one of these."""
    if found := re.fullmatch(r"v?p(add|sub)([bwdq])", name):
        return functools.partial(add, 1 if found[1] == "add" else -1, WIDTHS[found[2]])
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
