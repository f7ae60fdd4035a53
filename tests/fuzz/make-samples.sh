#!/usr/bin/env bash
# Fills a new folder with small files for the fuzzers to start from: make-samples.sh FOLDER
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$1/in/Folder"
cd "$1"

cp -r "$root"/tests/data/{adventures,dungeons,json,saves} "$root/tests/replays/mapmaker/mac.script" .
cp "$root/roms-free/mapmaker/tables.txt" .
head -n 60 "$root/roms-free/acorn/system-font.txt" >art.txt
echo '{"choice": 0, "units": 1}' >bot.json
printf '%s\n' 'board,goal=missions,cards=fixed' >rules.txt
printf '%s\r\n' '[files]' 'map it.gif' '[continents]' 'North 2 red' '[countries]' '1 A 1 5 5' \
    '2 B 1 17 5' '3 C 1 29 5' '[borders]' '1 2' '2 1 3' '3 2' >domination.map
printf '%s\r\n' '[Map]' 'image=it.bmp' '[Continents]' 'North=2' '[Territories]' 'A,5,5,North,B' \
    'B,17,5,North,A' >conquest.map
printf '%s\r\n' 'FILE "it.bin" BINARY' 'TRACK 01 MODE1/2352' 'INDEX 01 00:00:00' >it.cue
for kind in png gif bmp jpg; do
    convert -size 9x7 gradient:red-blue "picture.$kind"
done

seq 300 >'in/Folder/Café notes.txt'
echo '$.File FFFFFF46 22263519' >in/File.inf
echo hello >in/File
zip -qr it.zip in
zip -qr -fz big.zip in
gzip -c in/Folder/* >it.gz
(cd in && cp Folder/* numbers && arc a ../it.arc numbers >/dev/null)
binhex -d in/numbers >it.hqx
{
    printf 'SQSH\x44\x04\0\0\x46\xFF\xFF\xFF\x19\x35\x26\x22\0\0\0\0'
    compress -c -b 12 in/numbers
} >it.squash
genisoimage -quiet -no-pad -r -J -apple -o it.iso in
genisoimage -quiet -no-pad -r -hfs -o hybrid.iso in
genisoimage -quiet -no-pad -hfs -part -o partitions.iso in
mkzftree -F in packed
cp packed/numbers it.zisofs
genisoimage -quiet -no-pad -J -apple -XA -o joliet.iso in
genisoimage -quiet -no-pad -r -C 0,300 -M it.iso in/Folder | cat it.iso - >sessions.iso
printf '%s\n' 'FILE it.bin BINARY' 'TRACK 1 MODE1/2048' 'INDEX 1 0:0:0' 'TRACK 2 AUDIO' \
    'INDEX 1 0:0:1' 'TRACK 3 MODE2/2352' 'INDEX 0 0:0:2' 'INDEX 1 0:0:3' >tracks.cue
cp "$root"/tests/data/containers/{*.zip,*.bin,v1.as} .
gunzip <"$root/tests/data/containers/sierra.iso.gz" >sierra.iso
"$root/tests/packers/make_archives.py" in/numbers 2 mac
truncate -s 800K it.hfs
HOME=$PWD bash -c 'hformat -l Floppy it.hfs && hmkdir :Dir && hcopy -r in/numbers :Dir' >/dev/null
for sector in $(seq 0 31); do
    printf '\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\0\0\2\0\1'
    dd if=it.iso bs=2048 skip="$sector" count=1 status=none
    head -c 288 /dev/zero
done >raw.bin
