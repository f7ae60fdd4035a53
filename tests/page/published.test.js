// A site that `publish` has made, as a visitor finds it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, newVisitor, ready, serve, shell, site, state } from "./support.js";

const browser = await launch();
const server = await serve();
after(() => browser.close());

shell(
  server.files,
  `mkdir discs; coverdisc convert "$SOURCE/tests/data/maps/!Twins" discs/maps.adf 2>&1
   coverdisc convert lighthouse discs/games.dsk 2>&1
   echo '<script>document.title = "It ran"</script>' >discs/index.html
   printf 'The \\357\\254\\201nal cafe\\314\\201 in the Stra\\303\\237e' >discs/Letter.txt
   COVERDISC_PAGE='${site}' coverdisc publish discs -o site --title Discs`,
);

async function home(t) {
  const page = await (await newVisitor(t, browser)).newPage();
  await page.goto(`${server.origin}/files/site/index.html`);
  return page;
}

test("each Play link starts its game", async (t) => {
  const page = await home(t);
  await page.getByRole("link", { name: "Play !Twins" }).click();
  await page.waitForURL(/play/);
  await ready(page);
  assert.equal((await state(page)).phase, "new-game");
  await page.goBack();
  await page.getByRole("link", { name: /Play lighthouse/i }).click();
  await page.waitForURL(/play/);
  await ready(page);
  assert.deepEqual((await state(page)).at, [1, 1, 1]);
});

test("the search finds words inside a disc, in any letter case", async (t) => {
  const page = await home(t);
  await page.getByRole("searchbox").fill("THE BOATMAN WILL NOT WAIT");
  await page.keyboard.press("Enter");
  await page.locator("#results a").first().click();
  await page.waitForURL(/browse/);
  assert.match(await page.innerText("main"), /The boatman will not wait/);
});

test("the search sees through ligatures and loose accents", async (t) => {
  const page = await home(t);
  await page.getByRole("searchbox").fill("final CAFÉ in the strasse");
  await page.keyboard.press("Enter");
  assert.equal(await page.locator("#results a").innerText(), "Letter.txt");
});

test("a web page on a disc is shown as text", async (t) => {
  const page = await home(t);
  await page.getByRole("link", { name: "index.html", exact: true }).click();
  await page.waitForURL(/browse/);
  assert.match(await page.innerText("main"), /<script>document/);
  assert.doesNotMatch(await page.title(), /It ran/);
});
