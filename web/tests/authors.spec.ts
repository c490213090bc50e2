// The page that `web/build` makes of an author's crate. `.ci/web` builds one from examples/nim.rs.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, FILE, test } from "./tab.ts";

const PAGE = process.env.AUTHORS_PAGE ?? "";

test("an author's page has its own title, board and storage", async ({ tab, page, context }) => {
  test.skip(!PAGE, "AUTHORS_PAGE names no page");
  // One site, so that the two pages share a storage.
  await context.route("**/nim/parlour.html", (route) => route.fulfill({ path: PAGE }));
  await context.route("**/ours/parlour.html", (route) => route.fulfill({ path: FILE }));
  await tab.open("#nim?seed=7", "http://localhost/nim/parlour.html");
  await tab.closeGuide();
  const caption = page.locator(".caption");
  while (await page.locator(".tile.live").count()) {
    const left = ((await caption.textContent()) ?? "").length;
    await tab.tap(tab.tile(`take ${left % 4}`));
  }
  await expect(tab.last).toContainText("You won");
  await tab.menu("Games");
  await expect(page).toHaveTitle("Last Match");
  await expect(page.locator("body")).not.toContainText("Inquest", { useInnerText: true });

  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys).toContain("nim/scores");
  expect(keys.filter((key) => !key.startsWith("nim/"))).toEqual([]);
  await tab.open("", "http://localhost/ours/parlour.html");
  await tab.send("scores", "saves");
  await expect(tab.story).not.toContainText(/nim|Warning/i);
});

test("an author's site has their title", () => {
  test.skip(!PAGE, "AUTHORS_PAGE names no page");
  const file = (name: string) => readFileSync(resolve(PAGE, "../site", name), "utf8");
  expect(JSON.parse(file("manifest.json")).name).toBe("Last Match");
  expect(file("index.html")).toContain("<title>Last Match</title>");
  expect(file("service.js")).toContain("icon-512.png");
});

test("the page hands over the licences of all that it links", async ({ tab }) => {
  await tab.open();
  const notices = readFileSync(await tab.download(() => tab.menu("Licences")), "utf8");
  expect(notices).toBe(readFileSync("NOTICES.txt", "utf8"));
  expect(notices).toContain("serde_json");
});
