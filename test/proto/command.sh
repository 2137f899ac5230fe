#!/bin/sh
# command.sh [EMULATOR...] BILIN: the verbs bls and evm as a user meets them.
set -u
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
program=$(printf " '%s'" "$@")

bilin() {
    eval "$program \"\$@\""
}

fail() {
    echo "FAILED: $*" | tee -a failures
}

# gives STATUS OUTPUT CAUSE WORD...
gives() {
    status=$1 output=$2 cause=$3
    shift 3
    bilin "$@" >out 2>err
    if [ $? -ne "$status" ] || [ "$(cat out)" != "$output" ] || ! echo "<$(cat err)>" | grep -q -e "$cause"; then
        fail "bilin $*: $(cat out err)"
    fi
}

uncompressed() {
    bilin "$1" mul --curve bls12_381 --in zcash --out zcash-uncompressed "$2" 1
}

echo "Keys and their files"
[ "$(bilin bls keygen)" != "$(bilin bls keygen)" ] || fail "keygen repeats itself"
gives 0 ok '<>' bls keygen alice
gives 0 ok '<>' bls keygen bob
[ -n "$(find alice -perm 600)" ] || fail "others can read the key"
cp alice saved
ln -s nowhere link
gives 1 '' 'never overwrites' bls keygen alice
gives 1 '' 'never overwrites' bls keygen link
gives 1 '' 'cannot create' bls keygen missing/key
gives 1 '' '--ikm: too short' bls keygen --ikm 00 short
echo 'bls keygen batched' | gives 1 'error: operand 1: a batch writes files only with --allow-files' '<>' batch
if ! cmp -s alice saved || [ -e nowhere ] || [ -e short ] || [ -e batched ]; then
    fail "a refused keygen wrote something"
fi
gives 0 "$(bilin bls keygen --ikm "$(cat alice)")" '<>' bls keygen --ikm @alice
gives 1 '' 'operand 1: .*zero' bls pubkey "$(printf %064x 0)"
gives 1 '' 'operand 1: wrong length' bls sign 2a --msg hi
gives 1 '' 'operand 2: out of range' bls derive @alice 4294967296
gives 1 '' 'operand 2: out of range' bls derive @alice -1

minus_one=0x73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000000
for variant in min-pk min-sig; do
    echo "Signatures in $variant"
    v=--variant=$variant
    a=$(bilin bls pubkey "$v" @alice) b=$(bilin bls pubkey "$v" @bob)
    sa=$(bilin bls sign "$v" @alice --msg hi) sb=$(bilin bls sign "$v" @bob --msg hi)
    both=$(bilin bls aggregate "$v" "$sa" "$sb")
    gives 0 valid '<>' bls verify "$v" "$a" "$sa" --msg hi
    gives 1 invalid '<>' bls verify "$v" "$b" "$sa" --msg hi
    gives 1 invalid '<>' bls verify "$v" "$a" "$sa" --msg hi --scheme basic
    gives 1 invalid 'operand 2: .*flag' bls verify "$v" "$a" "0${sa#?}" --msg hi
    gives 1 invalid 'operand 1: wrong length.*order of the operands' bls verify "$v" "$sa" "$a" --msg hi
    gives 1 invalid 'operand 1: identity' bls verify "$v" "c$(echo "${a#?}" | sed 's/./0/g')" \
        "c$(echo "${sa#?}" | sed 's/./0/g')" --msg hi
    gives 1 '' 'operand 2: cannot open' bls verify "$v" "$a" @missing --msg hi
    gives 1 invalid '<>' bls pop-verify "$v" "$a" "$(bilin bls pop-prove "$v" @bob)"
    gives 0 valid '<>' bls verify "$v" "$(bilin bls aggregate-keys "$v" "$a" "$b")" "$both" --msg hi
    gives 0 valid '<>' bls fast-aggregate-verify "$v" "$both" "$a" "$b" --msg hi
    gives 1 invalid '<>' bls fast-aggregate-verify "$v" "$both" "$a" --msg hi
    gives 0 valid '<>' bls aggregate-verify "$v" "$both" "$a" 6869 "$b" 6869
    gives 1 invalid '<>' bls aggregate-verify "$v" "$both" "$a" 6869 "$b" 0x
    gives 0 valid '<>' bls batch-verify "$v" --threads 2 "$a" 6869 "$sa" "$b" 6869 "$sb"
    gives 1 invalid '<>' bls batch-verify "$v" "$a" 6869 "$sb" "$b" 6869 "$sa"

    key_group=$([ $variant = min-pk ] && echo g1 || echo g2)
    group=$([ $variant = min-pk ] && echo g2 || echo g1)
    long_a=$(uncompressed "$key_group" "$a") long_sa=$(uncompressed "$group" "$sa")
    gives 0 valid '<>' bls verify "$v" "$long_a" "$sa" --msg hi
    gives 0 valid '<>' bls verify "$v" "$a" "$long_sa" --msg hi
    gives 1 invalid '<>' bls verify "$v" "$long_a" "$long_sa" --msg ho
    gives 0 "$both" '<>' bls aggregate "$v" "$long_sa" "$sb"
    gives 1 invalid 'operand 1: .*not on the curve' bls verify "$v" "${long_a%????????}00000000" "$sa" --msg hi
    gives 1 invalid 'operand 1: identity' bls verify "$v" "4$(echo "${long_a#?}" | sed 's/./0/g')" "$sa" --msg hi

    tagged=$(bilin bls sign "$v" @alice --msg hi --dst tag)
    gives 0 "$tagged" '<>' bls sign "$v" @alice --msg hi --dst-hex 746167
    gives 0 valid '<>' bls verify "$v" "$a" "$tagged" --msg hi --dst-hex 746167
    gives 1 invalid '<>' bls verify "$v" "$a" "$tagged" --msg hi --dst-hex 74616700
    gives 0 valid '<>' bls fast-aggregate-verify "$v" "$tagged" "$a" --msg hi --dst-hex 746167
    gives 0 valid '<>' bls aggregate-verify "$v" "$tagged" "$a" 6869 --dst-hex 746167
    gives 0 valid '<>' bls batch-verify "$v" "$a" 6869 "$tagged" --dst-hex 746167

    # The command shortens a long tag for bls, and the library does so for hash.
    for length in 255 256; do
        tag=$(printf "%0${length}d" 7)
        hash=$(bilin "$group" hash --curve bls12_381 --dst "$tag" --msg hi)
        gives 0 "$(bilin "$group" mul --curve bls12_381 "$hash" "0x$(cat alice)" --out zcash)" '<>' \
            bls sign "$v" @alice --msg hi --dst "$tag"
    done

    bilin bls split @alice 2 3 >shares
    read -r first _ third <shares
    gives 0 "$(cat alice)" '<>' bls recover 3 "$third" 1 "$first"
    gives 0 "$sa" '<>' bls combine "$v" 1 "$(bilin bls sign "$v" "$first" --msg hi)" \
        3 "$(bilin bls sign "$v" "$third" --msg hi)"
    gives 1 '' 'must differ' bls combine "$v" 1 "$sa" 1 "$sb"
    gives 0 "$sa" '<>' bls combine "$v" -- "$minus_one" "$sa" 0x100000000 "$sa"
done

# The line 42 + x, at -1 and at 2^200.
gives 0 "$(printf %064x 42)" '<>' bls recover "$minus_one" "$(printf %064x 41)" \
    "$(printf 0x1%050x 0)" "$(printf %014x%050x 1 42)"
gives 1 '' 'operand 1: out of range' bls recover "${minus_one%0}1" @alice
gives 1 '' 'operand 1: out of range' bls recover -1 @alice

if bilin g1 gen --curve bn254_eth >/dev/null 2>&1; then
    echo "Signatures on bn254_eth"
    set -- --curve bn254_eth --variant min-sig
    bilin bls keygen --curve bn254_eth >carol
    c=$(bilin bls pubkey "$@" @carol) sc=$(bilin bls sign "$@" @carol --msg hi --hash keccak256)
    gives 0 valid '<>' bls batch-verify "$@" "$c" 6869 "$sc" "$c" 6869 "$sc" --hash keccak256
    gives 1 invalid '<>' bls verify "$@" "$c" "$sc" --msg hi
    gives 1 invalid 'operand 1: wrong length.*bn254_eth' bls verify "$c" "$sc" --msg hi
    gives 1 invalid 'operand 1: wrong length.*evm.*--variant min-sig' bls verify --curve bn254_eth "$c" "$sc" --msg hi
    gives 1 invalid 'operand 1: identity' bls verify "$@" "$(printf %0256d 0)" "$(printf %0128d 0)" --msg hi
    gives 1 '' 'operand 1: .*range' bls pubkey "$@" "$minus_one"
    gives 2 '' 'signatures take --hash' bls sign "$@" @carol --msg hi --hash shake256
    bilin bls split "$@" @carol 2 3 >shares
    read -r first _ third <shares
    gives 0 "$(cat carol)" '<>' bls recover "$@" 3 "$third" 1 "$first"
    # A batch's curve does not reach bls, since in 0.1.0 such a line meant bls12_381.
    echo "bls pubkey $(cat alice)" | gives 0 "$(bilin bls pubkey @alice)" '<>' batch --curve bn254_eth
fi

echo "Refusals and wrong usage"
gives 2 '' 'keccak256 with --curve bn254_eth' bls sign @alice --msg hi --hash keccak256
gives 2 '' 'signatures take --hash' bls pop-prove @alice --hash shake128
gives 1 '' '1 <= T <= N' bls split @alice 3 2
gives 1 '' 'start at 1' bls recover 0 @alice
gives 1 '' 'tag is empty' bls sign @alice --msg hi --dst ''
gives 1 '' 'tag is empty' bls sign @alice --msg hi --dst-hex 0x
gives 2 '' 'one of --dst' bls sign @alice --msg hi --dst t --dst-hex 74
gives 2 '' 'goes after --ikm' bls keygen "$(cat alice)"
gives 2 '' '--scheme' bls sign @alice --msg hi --scheme plain
gives 2 '' '--variant' bls pubkey @alice --variant g1
gives 2 '' 'one of --msg' bls verify 00 00
gives 2 '' 'operands are missing' bls batch-verify 00 00 00 00
gives 2 '' 'one of: keygen.*recover' bls
gives 2 '' 'unknown precompile.*bls12-map-g2' evm bls12-g1mul 00
gives 1 '' 'wrong length: 1 bytes.*256' evm bls12-g1add 00

[ ! -e failures ]
