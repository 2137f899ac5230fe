#!/bin/sh
# compare.sh CURVE [EMULATOR...] BILIN: `gt compare` finds each power and order, and no other.
set -u
curve=$1
shift
# shellcheck source=test/command/helpers.sh
. "$(dirname "$0")/helpers.sh"

# relates STATUS PATTERN A B
relates() {
    echo "gt compare $3 $4" | answers "$1" "$2/" --curve "$curve"
}

p=$(bilin g1 mul gen 77 --curve "$curve")
usual=$(bilin pair "$p" gen --curve "$curve")
exact=$(bilin pair "$p" gen --curve "$curve" --exact)
power() {
    bilin gt pow "$@" --curve "$curve"
}

relates 0 'A = B' "$usual" "[$usual]"
relates 0 'B = A^-1' "$usual" "$(power "$usual" -1)"
relates 0 'A = B^3.*' "$(power "$usual" 3)" "$usual"
relates 1 'no known relation' "$usual" "$(power "$usual" 2)"
if [ "$usual" != "$exact" ]; then
    relates 0 'A = B^[3m].*, as if A is the usual pairing and B the exact one.*' "$usual" "$exact"
    relates 0 'B = A^-[3m].*, as if B is the usual pairing and A the inverse of the exact one.*' \
        "$(power "$exact" -1)" "$usual"
fi
if [ "$curve" = bw6_761 ]; then
    # The pairing of the generators, from ark-bw6-761 0.6.0.
    ark=0xbe64fe0b5406b66f0a022e3580ac6d06ce4120e47de81eff70e9c0cf73cf2e4931d5dda2805079c6383c7d696d6d8b3952b8f1e9ec995b7d6147fc1ee97641ccc27644cd905282b0a87f554a61f4457d29fd1163dd39e019e89f7a1b09d2ab
    ark=$ark,0x71056f4f5862343de7a18942a1f6a4b24257bc60d3820437e33c374943153ffc29b1a9812b6f27a704826cef5e9d8d6412a33443c490464cdb57319eb2a393592eb80140d9f39c68e20ef8138b1375a4eaee503b1077e0bb7612ff3ba19fdf
    ark=$ark,0xa7debdd2d2b712d9ef7dbd6b8840b9b6ecce5de3c631fb14676c849f1d839bce995a18af25e0e154c0f5854d81b6abdc7c18e5e4380111ee5f95a51b1cc08084c6badf64b80431029911ed13d165a92c5d3a60c4b6b701db09e5ad8713cf33
    ark=$ark,0x9c94404efd09dac985c2b82ecdd08374e82b3befd767c997520c277eb6c56dcedb059cb831c2b393374d95a0438d84fde4259309349ef86bcd55ec422f3618bb539378e407b89779d3dbf7b7e412c5efe04e220c10a2790f1a58263f699689
    ark=$ark,0x9263c36801ac6c5626f28d85867f80ab684e3a3e5c5e0e8ba32b876728e8adcfcb556ba7a2d661f849e985d4fb15909d29c80be33760c872d6ee16117ae127f39db7bec503e3028abbec925ae37e40f988e2cca427af28c365b51479e83c90
    ark=$ark,0x477d78ffa08531df538752849578c78f2c66458db8a28c27ce7802b03456880b844a03a571db64b8988ba8b50d6597d561ee93a71d771a529cc56afda5c0cdb3c756cd5279d53c3f08e2550f98ee122936e8b6597f9f81e839d01f39caa971
    relates 0 "A = B^m .*, as if A is arkworks' pairing and B the usual one" "$ark" gen
    relates 0 "B = A^m .*, as if B is arkworks' pairing and A the exact one" \
        "$(bilin pair gen gen --curve "$curve" --exact)" "$ark"
fi

# On some curves, another format is the same as gt.
for format in gt-torus gt-blst gt-mcl gt-gnark gt-mcl-eth gt-miracl; do
    bytes=$(power "$usual" -1 --out $format 2>/dev/null) || continue
    [ "$bytes" != "$(power "$usual" -1 --out gt)" ] || continue
    relates 0 "B = A^-1 (B is in $format)" "$usual" "$bytes"
done
reversed=$(echo "$usual" | tr , '\n' | sed '1!G;h;$!d' | paste -s -d , -)
if [ "$(power gen 1 --out gt-gnark)" != "$(power gen 1 --out gt)" ]; then
    relates 0 'A = B (A is in gt-gnark)' "$reversed" "$usual"
fi
fails 1 'operand 1: .*bilin gt compare' gt check "$reversed" --curve "$curve"
fails 1 'operand 2: not an element of GT' gt compare gen "2,${usual#*,}" --curve "$curve"
fails 1 'operand 1: not an element of GT' gt compare 00 gen --curve "$curve"

[ ! -e failures ]
