// Puts the page together in BUILD-FOLDER/site, from src/host/web and the WebAssembly.
// Usage: node make-site.js BUILD-FOLDER LICENCE-FILE...

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

const [build = "build-page", ...licences] = process.argv.slice(2);
const root = path.resolve(import.meta.dirname, "..");
const web = path.join(root, "src/host/web");
const site = path.join(build, "site");
const wasm = fs.readFileSync(path.join(build, "machine.wasm"));

/**
 * It is in the address of each file, so that no cache can mix two versions.
 * @returns {string}
 */
function siteVersion() {
  const hash = createHash("sha256").update(wasm);
  for (const name of fs.readdirSync(web, { recursive: true, encoding: "utf8" }).sort()) {
    if (/\.(ts|html|css|svg)$/.test(name)) {
      hash.update(fs.readFileSync(path.join(web, name)));
    }
  }
  return hash.digest("hex").slice(0, 10);
}

const version = siteVersion();
const versioned = ["page.css", "page.js", "worker.js", "machine.bin"];
const files = [
  "index.html",
  "icon.svg",
  "licences.txt",
  ...versioned.map((name) => `${name}?${version}`),
];

/**
 * @param {string} source
 * @param {string} output
 * @param {import("esbuild").Format} [format]
 */
function bundle(source, output, format) {
  buildSync({
    entryPoints: [path.join(web, source)],
    outfile: path.join(site, output),
    bundle: true,
    minify: true,
    format,
    target: "es2023",
    alias: { "machine.mjs": path.resolve(build, "machine.mjs") },
    define: { SITE_VERSION: JSON.stringify(version), SITE_FILES: JSON.stringify(files) },
  });
}

fs.rmSync(site, { recursive: true, force: true });
bundle("page/main.ts", "page.js", "iife");
bundle("worker/main.ts", "worker.js", "esm");
bundle("offline/main.ts", "offline.js", "iife");
bundle("page.css", "page.css");
// This packs it a twentieth smaller than zlib can.
const packed = execFileSync("libdeflate-gzip", ["-12"], { input: wasm, maxBuffer: wasm.length });
// Named .gz, it would be unpacked on the way by some servers and not by others.
fs.writeFileSync(path.join(site, "machine.bin"), packed);
fs.copyFileSync(path.join(web, "icon.svg"), path.join(site, "icon.svg"));

const notices = licences.map((file) => {
  const name = path.join(path.basename(path.dirname(file)), path.basename(file));
  return `==== ${file.startsWith(root) ? path.basename(file) : name} ====\n\n${fs.readFileSync(file, "utf8")}`;
});
// The mark tells a browser the encoding, whatever the server says.
fs.writeFileSync(path.join(site, "licences.txt"), `\uFEFF${notices.join("\n\n")}`);

// Last, since the build takes it for the sign that all is done.
const html = fs.readFileSync(path.join(web, "index.html"), "utf8");
fs.writeFileSync(path.join(site, "index.html"), html.replaceAll("SITE_VERSION", version));
