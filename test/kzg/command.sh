#!/bin/sh
# command.sh WRITE_FILES EXAMPLE BILIN: the verb kzg, and the example.
write_files=$1 example=$2
shift 2
# shellcheck source=test/command/helpers.sh
. "$(dirname "$0")/../command/helpers.sh"
"$write_files" || exit 1
setup=--setup=trusted_setup.txt

echo "The example, and those of the help, which leave a commitment, a proof and cells"
"$example" trusted_setup.txt >out || fail "the example"
bilin kzg --help | awk '/^$|^Usage:/ { on = 0 } on { print } /^Example:$/ { on = 1 }' >examples.sh
sh -e examples.sh >answers || fail "an example does not run"
printf 'ok\nvalid\nvalid\nvalid\n' | cat - cells | cmp -s - answers || fail "the examples' answers"

echo "Blobs"
od -An -v -tx1 blob >dump
head -n 64 cells | cut -d ' ' -f 2 >first-half
{ printf '\357\273\2770x' && tr -d ' \n' <dump | tr a-f A-F && printf '\r\n'; } >windows
for blob in dump @first-half windows; do
    prints valid kzg verify $blob @commitment @proof $setup
done
head -c 131072 /dev/zero >zeros
nothing=c0$(repeat 94 0)
prints valid kzg verify blob @commitment @proof zeros "$nothing" "0x$nothing" $setup --threads 2
bilin kzg verify blob @commitment @proof zeros "$nothing" @proof $setup >out
[ "$?$(cat out)" = 1invalid ] || fail "a wrong proof"
head -c 131071 blob >short
fails 1 'operand 1: the file has 131071 bytes' kzg commit short $setup
head -c 131072 blob | fails 1 'a pipe must hold the blob in hex' kzg commit /dev/stdin $setup
head -n 8192 dump | prints valid kzg verify /dev/stdin @commitment @proof $setup
head -c 131072 windows >half
fails 1 'half a blob' kzg commit half $setup
echo 00 | cat dump - >long
fails 1 '131073 bytes in hex' kzg commit long $setup
sed '3s/^ ../ ff/' dump >large
fails 1 'element at byte 32 is not below' kzg commit large $setup
fails 1 'operand 3: .*flag' kzg verify blob @commitment "$(repeat 96 0)" $setup
fails 1 'operand 2: wrong length.*valid in G1 on bls12_381 as zcash-uncompressed' \
    kzg verify blob "$(bilin g1 convert @commitment --curve bls12_381 --out zcash-uncompressed)" @proof $setup
fails 1 'operand 2: wrong length' kzg prove blob 2a $setup
fails 2 'needs a commitment and a proof' kzg verify blob @commitment @proof blob $setup

echo "The setup"
fails 2 'needs --setup' kzg commit blob
fails 1 '--setup: cannot open' kzg commit blob --setup missing
{ sed 's/$/\r/' trusted_setup.txt && printf '\r\n'; } >crlf
prints valid kzg verify blob @commitment @proof --setup crlf
tr '\n' '\r' <trusted_setup.txt >cr
prints valid kzg verify blob @commitment @proof --setup cr
head -n 5000 trusted_setup.txt >part
fails 1 'line 5001: cut' kzg check --setup part
sed '4170{h;d;};4171G' trusted_setup.txt >swapped
fails 1 'line 4170: the point does not belong' kzg verify blob @commitment @proof --setup swapped

echo "Cells"
awk 'NR % 2 == 0 { print $1, $2 "\r" }' cells | sort -r >odd
{ echo '# Half, one twice' && echo && head -n 1 odd | cat - odd; } >shuffled
bilin kzg recover shuffled $setup --threads 2 | cmp -s - cells || fail "recovery from half"
sed 1d odd >few
fails 1 'only 63 of the cells' kzg recover few $setup
sed -n '3s/^2/4/p' cells >moved
bilin kzg verify-cells @commitment moved $setup >out
[ "$?$(cat out)" = 1invalid ] || fail "a cell in the wrong place"
cat odd moved >mixed
fails 1 'not all of one blob' kzg recover mixed $setup --threads 2
fails 1 'line 1: expected INDEX CELL PROOF' kzg verify-cells @commitment odd $setup
sed '2s/^1/128/' cells >beyond
fails 1 'line 2: the index' kzg verify-cells @commitment beyond $setup
sed '5s/ ../ /' cells >clipped
fails 1 'line 5: wrong length' kzg recover clipped $setup
echo >blank
fails 1 'no cells' kzg verify-cells @commitment blank $setup

echo "In a batch"
echo "kzg verify blob @commitment @proof $setup" | answers 0 valid/ --allow-files
echo "kzg commit blob $setup" | answers 1 'error: .*--allow-files/'
echo "kzg cells blob $setup" | answers 1 'error: usage: .*outside a batch/' --allow-files

[ ! -e failures ]
