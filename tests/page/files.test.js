// Files that are dropped, chosen or linked to.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  drop,
  launch,
  newVisitor,
  ready,
  root,
  run,
  scratch,
  serve,
  shell,
  state,
  stateWhen,
  visit,
  zippedMap,
} from "./support.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

const twins = JSON.parse(fs.readFileSync(path.join(root, "tests/data/maps/Twins.json")));
const players = "&players=human,easy&seed=1";
const isTwins = (now) => now.territories?.length === twins.territories.length;
const shows = (text) => (now) => JSON.stringify(now).includes(text);

zippedMap("Twins", server.files);
shell(
  server.files,
  `mkdir -p cd/Games; cp -r "$SOURCE/tests/data/maps/!Twins" cd/Games; truncate -s 40M cd/FILLER
   genisoimage -quiet -R -o 'my cd+.iso' cd; echo '<!DOCTYPE html><p>Sign in' >login.zip`,
);

async function problemWith(t, url) {
  const page = await visit(await newVisitor(t, browser), `${server.page}#open=${url}`);
  assert((await state(page)).windows, "the launcher is shown instead");
  return page.getByRole("alert").first().innerText();
}

test("a dropped zip, a dropped folder and a chosen file all open", async (t) => {
  const zip = path.join(server.files, "Twins.zip");
  const folder = path.join(root, "tests/data/maps/!Twins");
  for (const give of [
    (page) => drop(page, zip),
    (page) => drop(page, folder),
    (page) => page.setInputFiles("input#files", zip),
    (page) => page.setInputFiles("input#folder", folder),
  ]) {
    const page = await visit(await newVisitor(t, browser), server.page);
    await give(page);
    await stateWhen(page, (now) => shows("Twins")(now) || now.phase);
    await page.reload();
    await page.click("#show-stored");
    assert.match(await page.innerText("#own-files:has(li)"), /Twins/);
  }
});

test("another file of the same name replaces nothing, and the same file is kept once", async (t) => {
  const other = path.join(scratch(), "Twins.zip");
  fs.copyFileSync(zippedMap("Isles"), other);
  const page = await visit(await newVisitor(t, browser), server.page);
  for (const file of [path.join(server.files, "Twins.zip"), other, other]) {
    await page.setInputFiles("input#files", file);
    await state(page);
  }
  await page.click("#show-stored");
  await page.waitForSelector("#own-files li");
  const names = await page.locator("#own-files span").allInnerTexts();
  assert.deepEqual(
    names.map((text) => text.split("\n")[0]),
    ["Copy 2", "Twins.zip"],
  );
});

test("a name from a file stays text, and a bad file is explained", async (t) => {
  const name = "<img src=x onerror=alert(1)>.zip";
  const page = await visit(await newVisitor(t, browser), server.page);
  await page.setInputFiles("input#files", {
    name,
    mimeType: "",
    buffer: Buffer.from("PK\x03\x04\0"),
  });
  await stateWhen(page, (now) => /cut short|damaged/.test(JSON.stringify(now)));
  await page.click("#show-stored");
  assert((await page.innerText("#own-files:has(li)")).includes(name));
  assert.equal(await page.locator("#own-files img").count(), 0);
});

test("a link into a CD image fetches little of it", async (t) => {
  const context = await newVisitor(t, browser);
  const discs = await serve({
    files: server.files,
    headers: { "Access-Control-Allow-Origin": "*" },
  });
  const link = `#open=${discs.origin}/files/my%2520cd+.iso&path=Games/!Twins${players}`;
  const page = await visit(context, server.page + link);
  assert(isTwins(await state(page)));
  assert(discs.bytes < 2e6, `${discs.bytes} bytes were fetched`);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.click("#copy-link");
  await page.getByText("The link has been copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  const friend = await visit(await newVisitor(t, browser), copied);
  assert.deepEqual((await state(friend)).territories, (await state(page)).territories);
});

test("a server with no ranges sends the whole image", async (t) => {
  const plain = await serve({ files: server.files, ranges: false });
  const link = `#open=../../files/my cd+.iso&path=Games/!Twins${players}`;
  assert(isTwins(await state(await visit(await newVisitor(t, browser), plain.page + link))));
});

test("a link that fails names the cause", async (t) => {
  const closed = await serve({ files: server.files });
  assert.match(await problemWith(t, "/files/Missing.zip"), /Missing\.zip.*no such file.*404/);
  assert.match(await problemWith(t, "/files/login.zip"), /it is a web page/);
  assert.match(await problemWith(t, "data:,text"), /only http and https/);
  assert.match(
    await problemWith(t, `${closed.origin}/files/Twins.zip`),
    /does not let other sites/,
  );
  closed.stop();
  assert.match(await problemWith(t, `${closed.origin}/files/Twins.zip`), /could not be reached/);

  const page = await visit(
    await newVisitor(t, browser),
    `${server.page}#open=world&players=human,wizard`,
  );
  assert(shows("wizard")(await state(page)));
});

test("every bundled game is one click away", async (t) => {
  const page = await visit(await newVisitor(t, browser), server.page);
  for (const [name, title] of [
    ["World"],
    ["USA"],
    ["Europe"],
    ["Lighthouse"],
    ["Primer"],
    ["Write an adventure", "Adventure"],
    ["Dig a dungeon", "MapMaker"],
  ]) {
    await page.getByRole("link", { name, exact: true }).click();
    await ready(page);
    assert.match(await page.title(), new RegExp(title ?? name));
  }
});

test("a dungeon's link has its seed and settings", async (t) => {
  const context = await newVisitor(t, browser, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await visit(context, `${server.page}#open=mapmaker&size=50x30`);
  const dug = await run(page, "wait 3000\nshot dug.png");
  await page.click("#copy-link");
  await page.getByText("The link has been copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(copied, /seed=\d+/);
  assert.deepEqual(await run(await visit(context, copied), "wait 3000\nshot dug.png"), dug);
});

test("after one visit it works with no server", async (t) => {
  const once = await serve();
  const context = await newVisitor(t, browser);
  const first = await visit(context, once.page);
  await first.evaluate(() => navigator.serviceWorker.ready);
  await first.close();
  once.stop();
  const page = await visit(context, `${once.page}#open=world${players}`);
  assert.equal((await state(page)).territories.length, 42);
});

test("a disc's names are read in the script that it gives", async (t) => {
  const folder = scratch();
  shell(
    folder,
    `gunzip <"$SOURCE"/tests/data/containers/japanese.hfs.gz >it.dsk
     printf 'enc\\1' | dd of=it.dsk bs=1 seek=1132 conv=notrunc status=none`,
  );
  const page = await visit(await newVisitor(t, browser), server.page);
  await drop(page, path.join(folder, "it.dsk"));
  await stateWhen(page, shows("はじめに"));
});
