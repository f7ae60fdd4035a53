#!/usr/bin/env bash
# Races `coverdisc dungeon` against rot-js's Digger on 400x400, in cells dug a second. Ours is timed
# as a whole process, and theirs only while it digs. Needs Node and npm.
set -euo pipefail
coverdisc=${COVERDISC:-$(cd "$(dirname "$0")/../.." && pwd)/build/coverdisc}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
npm install --silent --prefix "$scratch" rot-js@2.2.1

NODE_PATH=$scratch/node_modules node - "$coverdisc" <<'END'
const { execFileSync } = require('child_process');
const ROT = require('rot-js');

function ours(seed) {
  const flags = `dungeon --size 400x400 --level 1500 --seed ${seed} -o -`.split(' ');
  const map = execFileSync(process.argv[2], flags, { encoding: 'latin1' });
  return () => map.replace(/[#\n]/g, '').length;
}

function theirs(seed) {
  let dug = 0;
  ROT.RNG.setSeed(seed);
  // At its usual time limit it would give up, and return part of a map.
  new ROT.Map.Digger(400, 400, { timeLimit: 600000 }).create((x, y, wall) => (dug += 1 - wall));
  return () => dug;
}

function race(name, dig, runs) {
  const results = Array.from({ length: runs }, (_, index) => {
    const start = performance.now();
    const count = dig(index + 1);
    const ms = performance.now() - start;
    return { ms, cells: count(), rate: (1000 * count()) / ms };
  });
  const { ms, cells, rate } = results.sort((a, b) => a.rate - b.rate)[runs >> 1];
  console.log(`${name}: ${cells} cells in ${ms.toFixed(1)} ms, ${rate.toFixed(0)} a second`);
  return rate;
}

const ratio = race('coverdisc', ours, 21) / race('rot-js', theirs, 3);
console.log(`coverdisc digs ${ratio.toFixed(0)} times as fast (medians)`);
END
