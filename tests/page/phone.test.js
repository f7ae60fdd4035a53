// Whole games on a phone, with nothing but fingers.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import {
  launch,
  newVisitor,
  phone,
  root,
  run,
  serve,
  state,
  stateWhen,
  visit,
  windowPoint,
  zippedMap,
} from "./support.js";
import { makeMove, middleOf, territoriesOf } from "./player.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

const visitOnPhone = async (t, link) =>
  visit(await newVisitor(t, browser, phone), server.page + link);
const tap = async (page, pixel, size) =>
  page.touchscreen.tap(...(await windowPoint(page, pixel, size)));
const shot = (page) => page.evaluate(() => coverdisc.shot());

/** Each step is where the fingers are, in the window. Then they are lifted. */
async function gesture(page, steps, hold = 0) {
  const tools = await page.context().newCDPSession(page);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await tools.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await page.waitForTimeout(hold);
  await tools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a whole game of !Risk", async (t) => {
  const map = territoriesOf(zippedMap("Raised", server.files));
  const page = await visitOnPhone(t, "#open=/files/Raised.zip&players=human,random&seed=1");

  let now = await state(page);
  for (let moves = 0; now.phase !== "over"; ++moves) {
    assert(moves < 400, `it is stuck at ${JSON.stringify(now)}`);
    await makeMove(page, map, (pixel) => tap(page, pixel));
    await run(page, "wait 3000");
    now = await state(page);
  }
  assert.equal(now.winner, 0);
});

test("a whole adventure, typed in the page's own field and read as text", async (t) => {
  const page = await visitOnPhone(t, "#open=lighthouse&seed=2");
  const script = fs.readFileSync(path.join(root, "tests/replays/advent/lighthouse.script"), "utf8");
  const field = page.getByRole("textbox", { name: "Command" });
  await field.tap();
  for (const [, command] of script.matchAll(/^type (.*)$/gm)) {
    await page.keyboard.insertText(command);
    await page.keyboard.press("Enter");
  }
  const end = await stateWhen(page, (now) => now.won);
  const printed = (await page.getByRole("log").innerText()).replace(/\s+/g, " ");
  assert(printed.includes(end.text.findLast((line) => line.length > 20)));
  const box = await field.boundingBox();
  assert(box.y + box.height <= phone.viewport.height, "the field is in view");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 390);
});

test("a long press opens the menu", async (t) => {
  const link = "#open=usa&players=human,human&seed=1";
  const [page, clicked] = [await visitOnPhone(t, link), await visitOnPhone(t, link)];
  const before = await shot(page);
  await gesture(page, [[await windowPoint(page, [100, 60])]], 1000);
  await run(clicked, "click 100 60 menu");
  assert.notEqual(await shot(page), before);
  assert.equal(await shot(page), await shot(clicked));
});

test("two fingers zoom and pan without playing, and a tap then lands where it looks", async (t) => {
  const map = territoriesOf("usa");
  const page = await visitOnPhone(t, "#open=usa&players=human,human&seed=1");
  const dealt = await state(page);
  const before = await page.locator("#screen").boundingBox();
  const mine = dealt.territories.findLastIndex(({ owner }) => owner === 0);
  const [x, y] = await windowPoint(page, middleOf(map[mine], dealt));
  await gesture(
    page,
    [20, 40, 60].map((apart) => [
      [x, y - apart],
      [x, y + apart],
    ]),
  );
  const zoomed = await page.locator("#screen").boundingBox();
  assert.equal(Math.round(zoomed.width / before.width), 3);

  await gesture(
    page,
    [0, 10, 20].map((left) => [
      [150 - left, y],
      [250 - left, y],
    ]),
  );
  assert((await page.locator("#screen").boundingBox()).x < zoomed.x);
  assert.deepEqual((await state(page)).territories, dealt.territories);
  await tap(page, middleOf(map[mine], dealt));
  assert.equal((await state(page)).territories[mine].units, 2);
});

test("a program's own field brings up one that the keyboard can type in", async (t) => {
  const page = await visitOnPhone(t, "#open=usa&players=human,human&seed=1");
  await run(page, "key F3");
  await page.waitForSelector("#typing:focus");
  for (let times = 0; times < 30; ++times) {
    await page.keyboard.press("Backspace");
  }
  await page.keyboard.insertText("On the bus");
  await page.keyboard.press("Enter");
  await page.waitForSelector("#typing", { state: "hidden" });
  await state(page);
  await page.tap("#show-stored");
  await page.getByText("USA: On the bus").waitFor();
});
