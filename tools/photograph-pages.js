// Makes the manual's pictures of the page, a published site and a dungeon's page.
// Usage: node photograph-pages.js SITE-FOLDER IMAGES-FOLDER

import { launch, serve, visit } from "../tests/page/support.js";

const [site, images] = process.argv.slice(2);
const browser = await launch();
const server = await serve({ files: site });
const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });

const page = await visit(context, `${server.page}#open=europe&players=human,hard,normal&seed=3`);
await page.screenshot({ path: `${images}/page.png` });
await page.goto(`${server.origin}/files/`);
await page.screenshot({ path: `${images}/site.png` });
await page.setViewportSize({ width: 860, height: 1200 });
await page.goto(`${server.origin}/files/dungeon.html`);
await page.screenshot({ path: `${images}/dungeon-page.png` });
await browser.close();
