// What is kept in the browser.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  drop,
  launch,
  newVisitor,
  ready,
  run,
  scratch,
  serve,
  shell,
  state,
  stateWhen,
  visit,
} from "./support.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

const lighthouse = `${server.page}#open=lighthouse&seed=1`;

async function saveNames(page) {
  await page.click("#show-stored");
  await page.waitForSelector("dialog[open]");
  const rows = await page.locator("#saves span").allInnerTexts();
  await page.keyboard.press("Escape");
  return rows.map((text) => text.split("\n")[0]).sort();
}

test("a game goes on after a reload, even in the middle of a turn", async (t) => {
  const page = await visit(
    await newVisitor(t, browser),
    `${server.page}#open=usa&players=human,human`,
  );
  const dealt = await state(page);
  await run(page, "key Tab\nkey Return");
  const played = await state(page);
  assert.notDeepEqual(played.territories, dealt.territories);
  await page.reload();
  await ready(page);
  assert.deepEqual((await state(page)).territories, played.territories);
});

test("two tabs keep their own games", async (t) => {
  const context = await newVisitor(t, browser);
  const first = await visit(context, lighthouse);
  await run(first, "type north");
  const second = await visit(context, `${lighthouse}&continue`);
  assert.deepEqual((await state(second)).at, (await state(first)).at);
  await run(first, "type south");
  await run(second, "type west");
  assert.deepEqual(await saveNames(first), ["lighthouse: Autosave", "lighthouse: Autosave 2"]);
});

test("a downloaded save is the desktop's own file, and can be dropped back", async (t) => {
  const script = "type north\ntype save mine\n";
  const desktop = scratch();
  shell(desktop, "coverdisc lighthouse --seed 1 --headless --script -", script);
  const original = path.join(desktop, ".kept/coverdisc/advent/lighthouse/mine.json");

  const page = await visit(await newVisitor(t, browser), lighthouse);
  await run(page, script);
  await page.click("#show-stored");
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download lighthouse: mine" }).click();
  const saved = path.join(desktop, (await downloading).suggestedFilename());
  await (await downloading).saveAs(saved);
  assert.equal(fs.readFileSync(saved, "utf8"), fs.readFileSync(original, "utf8"));

  const elsewhere = await visit(await newVisitor(t, browser), server.page);
  await drop(elsewhere, saved);
  assert.deepEqual((await stateWhen(elsewhere, (now) => now.at)).at, (await state(page)).at);
});

test("storage that is refused or full is told of", async (t) => {
  const page = await visit(await newVisitor(t, browser), lighthouse);
  await run(page, "type north");
  await page.getByText("will not promise to keep").waitFor();

  const full = await (await newVisitor(t, browser)).newPage();
  const tools = await full.context().newCDPSession(full);
  await tools.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize: 1 });
  await full.goto(lighthouse);
  await run(full, "type save mine");
  assert.match(await full.innerText("#problem"), /storage is full/);
});

test("a screenshot arrives as a download", async (t) => {
  const page = await visit(
    await newVisitor(t, browser),
    `${server.page}#open=usa&players=human,human`,
  );
  const downloading = page.waitForEvent("download");
  await page.keyboard.press("Alt+0");
  const file = await (await downloading).path();
  assert.equal(shell(scratch(), `identify -format %wx%h png:${file}`), "320x256");
});

async function downloadOf(page, script) {
  const downloading = page.waitForEvent("download");
  await run(page, script);
  const file = path.join(scratch(), (await downloading).suggestedFilename());
  await (await downloading).saveAs(file);
  return file;
}

test("an edited map is kept, saved or not, and is exported as a floppy", async (t) => {
  const page = await visit(await newVisitor(t, browser), server.page);
  await run(page, "key Ctrl+E\nkey Return\nkey a");
  const { territories } = await state(page);
  assert.equal(territories.length, 43);

  await page.reload();
  await ready(page);
  await run(page, "key Ctrl+E\nkey Return\nkey Return");
  assert.deepEqual((await state(page)).territories, territories);

  const floppy = await downloadOf(page, "key Ctrl+S\nkey Ctrl+E\nkey Return");
  assert.match(shell(scratch(), `coverdisc check '${floppy}' || true`), /43 territories/);
  await page.click("#show-stored");
  assert.match(await page.innerText("#own-files:has(li)"), /World/);
});

test("an adventure is written, kept and exported", async (t) => {
  const page = await visit(await newVisitor(t, browser), `${server.page}#open=workshop`);
  await run(page, "paste Cellar\nkey Escape\nkey Shift+Left\npaste Attic\nwait 300");
  await page.reload();
  await ready(page);
  assert.equal((await state(page)).rooms, 2);

  const zip = await downloadOf(page, "key Return\nkey Ctrl+S\nkey Ctrl+E\ntype It.zip");
  assert.match(shell(scratch(), `unzip -p '${zip}' '*AdVent.DAT'`), /Attic/);
  await page.click("#show-stored");
  assert.match(await page.innerText("#own-files:has(li)"), /Adventure/);
  await page.reload();
  await ready(page);
  assert.equal((await state(page)).rooms, 2);
});
