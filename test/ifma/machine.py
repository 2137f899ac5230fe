"""An x86-64 machine on which each bit is either known or secret.

It computes with what is known, and stops where a secret would choose a branch or an address, or be
divided. A run that ends has therefore shown the one trace that every value of the secrets takes.
What it does not compute exactly becomes secret, and an instruction that it does not know stops it.
"""

import operator
import re

import vectors
from state import FLAGS, RAX, RCX, RDI, RDX, RSI, RSP, Leak, Operand, State, ones

MOVE = re.compile(r"mov(abs|zx)?|v?mov([dq]|dq[au]\d*|[au]p[sd])|kmov[bwdq]")
IDLE = re.compile(r"nop|endbr64|prefetch\w+|xchg +ax,ax")
ZERO_IF_SAME = re.compile(r"xor|sub|sbb|v?pxor[dq]?|v?xorp[sd]")

# These write their first operand, and no flag. None is a gather, a scatter or a division.
ON_VECTORS = re.compile(
    r"v?p(add|sub|and|or|xor|s[lr][la]|ro[lr]|unpck|shuf|blend|erm|broadcast|ternlog|madd52|mul"
    r"|align|insr|extr|mov|cmp(eq|gt|[nl])|testn?m|ack|min|max|abs|expand)\w*"
    r"|k(andn?|xn?or|or|not|shift[lr]|unpck[bwd])[bwdq]|v?movmskp[sd]"
    r"|v?(insert|extract|broadcast|shuf|align|blend|unpck|cvt|round|fn?m(add|sub))\w+"
    r"|v?((add|sub|mul|andn?|x?or|mov[hl]?|mov[hl]{2})[ps][sd]|movddup)"
)

LOGIC = {"and": operator.and_, "test": operator.and_, "or": operator.or_, "xor": operator.xor}
CONDITIONS = {
    "o": ("O", lambda o: o),
    "b": ("C", lambda c: c),
    "e": ("Z", lambda z: z),
    "s": ("S", lambda s: s),
    "be": ("CZ", lambda c, z: c or z),
    "l": ("SO", lambda s, o: s != o),
    "le": ("ZSO", lambda z, s, o: z or s != o),
}
OPPOSITES = {"no": "o", "ae": "b", "ne": "e", "ns": "s", "a": "be", "ge": "l", "g": "le"}
UNKNOWN = dict.fromkeys(FLAGS)


def signed(value, bits):
    return value - (value >> (bits - 1) << bits)


class Machine(State):
    """The method for an instruction takes its mnemonic and its operands."""

    def call(self, name, *arguments):
        """Runs a function on known arguments. Returns the addresses of what it ran."""
        self.reset(arguments)
        self.push(0)
        self.next, visited = self.symbols[name], set()
        steps = {address: (0, self.library, (f,)) for address, f in self.imports.items()}
        while address := self.next:
            try:
                if address not in steps:
                    steps[address] = self.decode(address)
                    visited.add(address)
                self.next, action, operands = steps[address]
                action(*operands)
            except Leak as leak:
                raise Leak(f"{leak}, at {self.place(address)}") from None
        return visited

    def decode(self, address):
        following, text = self.code[address]
        name, _, rest = text.partition(" ")
        if IDLE.match(text):
            return following, tuple, ()
        if name == "rep":
            return following, self.repeat, (rest,)
        if re.search("gather|scatter", name):
            raise Leak("a vector holds addresses")
        texts = rest.strip().split(",") if rest else []
        operands = [Operand(self, item, following, name) for item in texts]
        if ZERO_IF_SAME.fullmatch(name) and texts[-1] == texts[-2] and "{" not in rest:
            operands[-2:] = [Operand(self, "0x0", 0, name).into(a) for a in operands[-2:]]
            if name not in ("xor", "sub", "sbb"):
                return following, self.move, (name, operands[0], operands[-1])
        return following, self.action_for(name, rest), (name, *operands)

    def action_for(self, name, rest):
        if MOVE.fullmatch(name) and "{" not in rest:
            return self.move
        if exact := vectors.action_for(name, rest):
            return exact
        if re.fullmatch(r"v?ptest|k(or)?test[bwdq]", name):
            return self.hide_flags
        if MOVE.fullmatch(name) or ON_VECTORS.fullmatch(name):
            return self.hide
        for pattern, action in {
            "add|adc|sub|sbb|cmp|neg|inc|dec|adcx|adox": self.arithmetic,
            "and|test|or|xor": self.logic,
            "(sh[lr]|sar)x?|ro[lr]x?|sh[lr]d": self.shift,
            "i?mul|mulx": self.multiply,
            "i?div|v?(div|sqrt)[ps][sd]": self.divide,
            "(j|set|cmov)(n?[oes]|[abgl]e?)": self.conditional,
            "jmp|call|ret|push|pop|leave": self.control,
            "lea|not|movsxd?|cdqe?|cqo|xchg|bswap|bt|v?stmxcsr|vzeroupper": self.other,
        }.items():
            if re.fullmatch(pattern, name):
                return action
        raise Leak("the machine does not know this instruction")

    # ---- Moves, and the vector instructions that vectors.py leaves ----

    def move(self, _, target, source):
        target.set(*source.get())

    def hide(self, _, target, *sources):
        for operand in (target, *sources):
            operand.get()  # which checks its address
            if target.mask and operand.is_memory and target.mask.get()[1]:
                raise Leak("a secret masks an access")
        target.set(0, -1)

    def hide_flags(self, _, *sources):
        for operand in sources:
            operand.get()
        self.flags = UNKNOWN

    # ---- Integers ----

    def set_flags(self, result, bits, carry, overflow):
        result &= ones(bits)
        self.flags = {"C": carry, "O": overflow, "Z": result == 0, "S": result >> (bits - 1) == 1}

    def arithmetic(self, name, target, source=None):
        bits, before = target.bits, self.flags
        a, secret = target.get()
        b, b_secret = source.get() if source else (1, 0)
        if name == "neg":
            a, b = 0, a
        chain = "O" if name == "adox" else "C"
        carry = before[chain] if name in ("adc", "sbb", "adcx", "adox") else 0
        if secret or b_secret or carry is None:
            result, secret, self.flags = 0, -1, UNKNOWN
        else:
            sign = 1 if name[0] in "ai" else -1
            b &= ones(bits)
            result = a + sign * (b + carry)
            exact = signed(a, bits) + sign * (signed(b, bits) + carry)
            overflow = exact != signed(result & ones(bits), bits)
            self.set_flags(result, bits, result >> bits != 0, overflow)
        if name in ("inc", "dec"):
            self.flags = {**self.flags, "C": before["C"]}
        elif name in ("adcx", "adox"):
            self.flags = {**before, chain: self.flags["C"]}
        if name != "cmp":
            target.set(result, secret)

    def logic(self, name, target, source):
        (a, a_secret), (b, b_secret) = target.get(), source.get()
        result, secret = LOGIC[name](a, b), a_secret | b_secret
        if name in ("and", "test"):
            secret &= (a | a_secret) & (b | b_secret)
        self.set_flags(result, target.bits, False, False)
        if secret:
            self.flags.update(Z=None, S=None)
        if name != "test":
            target.set(result, secret)

    def shift(self, name, target, *sources):
        bits, keeps_flags = target.bits, name.endswith("x")
        count, count_is_secret = sources[-1].get()
        count &= 63 if bits == 64 else 31
        own = (sources[0] if keeps_flags else target).get()
        fill = sources[0].get() if name.endswith("d") else own if name[:2] == "ro" else (0, 0)
        if name.startswith("sar"):
            moved = [signed(a, bits) >> count for a in own]
        elif name[2] == "l":
            moved = [(a << bits | b) << count >> bits for a, b in zip(own, fill, strict=True)]
        else:
            moved = [(b << bits | a) >> count for a, b in zip(own, fill, strict=True)]
        result, secret = (0, -1) if count_is_secret or count > bits else moved
        target.set(result, secret)
        if not keeps_flags and (count or count_is_secret):
            self.set_flags(result, bits, None, None)
            if secret or name[:2] == "ro":
                self.flags = UNKNOWN

    def multiply(self, name, *operands):
        bits = operands[0].bits
        rax, rdx = self.register(RAX, bits), self.register(RDX, bits)
        if name == "mulx":
            high, low, factors = operands[0], operands[1], (rdx, operands[2])
        elif len(operands) == 1:
            high, low, factors = rdx, rax, (rax, operands[0])
        else:
            high, low, factors = None, operands[0], operands[-2:]
        (a, a_secret), (b, b_secret) = factors[0].get(), factors[1].get()
        product = signed(a, bits) * signed(b & ones(bits), bits) if name == "imul" else a * b
        secret = -1 if a_secret or b_secret or bits == 8 else 0
        low.set(product, secret)
        if high:
            high.set(product >> bits, secret)
        if name != "mulx":
            self.flags = UNKNOWN

    def divide(self, name, divisor, *_):
        rax, rdx = self.register(RAX, divisor.bits), self.register(RDX, divisor.bits)
        (low, a), (high, b), (by, c) = rax.get(), rdx.get(), divisor.get()
        if a or b or c or name not in ("div", "idiv") or divisor.bits < 32:
            raise Leak("a secret could be divided")
        if name == "idiv" and (high | by) >> divisor.bits - 1:
            raise Leak("the machine does not know this instruction")
        for half, value in zip((rax, rdx), divmod(high << divisor.bits | low, by), strict=True):
            half.set(value, 0)
        self.flags = UNKNOWN

    def other(self, name, target=None, source=None):
        if name == "lea":
            target.set(*source.address())
        elif name == "not":
            value, secret = target.get()
            target.set(~value, secret)
        elif name.startswith(("movsx", "cdqe")):
            source = source or self.register(RAX, 32)
            (target or self.register(RAX)).set(*(signed(a, source.bits) for a in source.get()))
        elif name in ("cdq", "cqo"):
            bits = 32 if name == "cdq" else 64
            self.register(RDX, bits).set(*(-(a >> bits - 1) for a in self.register(RAX, bits).get()))
        elif name == "xchg":
            a, b = target.get(), source.get()
            source.set(*a)
            target.set(*b)
        elif name == "bswap":
            target.set(0, -1)
        elif name == "bt" and not target.is_memory:
            (a, a_secret), (b, b_secret) = target.get(), source.get()
            bit = None if a_secret or b_secret else a >> b % target.bits & 1
            self.flags = {**UNKNOWN, "C": bit}
        elif name.endswith("stmxcsr"):
            target.set(0x1F80, 0)
        elif name == "vzeroupper":
            self.clear_upper_halves()
        else:
            raise Leak("the machine does not know this instruction")

    # ---- Control ----

    def conditional(self, name, target, source=None):
        suffix = name.removeprefix("j").removeprefix("set").removeprefix("cmov")
        needed, rule = CONDITIONS[OPPOSITES.get(suffix, suffix)]
        flags = [self.flags[flag] for flag in needed]
        holds = None if None in flags else bool(rule(*flags)) != (suffix in OPPOSITES)
        if source:
            choices = target.get(), source.get()
            target.set(*((0, -1) if holds is None else choices[holds]))
        elif name.startswith("set"):
            target.set(bool(holds), holds is None)
        elif holds is None:
            raise Leak("a secret chooses a branch")
        elif holds:
            self.next = target.known()

    def control(self, name, operand=None):
        if name == "push":
            self.push(*operand.get())
        elif name == "pop":
            operand.set(*self.pop())
        elif name == "leave":
            self.register(RSP).set(*self.register(RSP + 1).get())
            self.register(RSP + 1).set(*self.pop())
        elif name == "ret":
            self.next, secret = self.pop()
            if secret:
                raise Leak("a secret chooses a branch")
        else:
            following, self.next = self.next, operand.known()
            if name == "call":
                self.push(following)

    # ---- Strings ----

    def repeat(self, text):
        name, kind = text.split()[:2]
        size = Operand.SIZES[kind] // 8
        rdi, rsi, rcx = (self.register(index) for index in (RDI, RSI, RCX))
        length = rcx.known() * size
        if name == "stos":
            self.fill(rdi.known(), length, self.register(RAX, 8 * size))
        elif name == "movs" and not 0 < rdi.known() - rsi.known() < length:  # then it is memmove
            self.copy(rdi.known(), rsi.known(), length)
            rsi.set(rsi.known() + length, 0)
        else:
            raise Leak("the machine does not know this instruction")
        rdi.set(rdi.known() + length, 0)
        rcx.set(0, 0)

    def library(self, name):
        target, length = self.register(RDI).known(), self.register(RDX).known()
        if name == "memset":
            self.fill(target, length, self.register(RSI, 8))
        else:
            self.copy(target, self.register(RSI).known(), length)
        self.register(RAX).set(target, 0)
        self.control("ret")
