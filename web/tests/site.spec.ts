// The folder that `web/build` makes for a static host.

import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, resolve } from "node:path";
import { chromium, expect, test } from "@playwright/test";
import { solution } from "./native.ts";
import { FILE, Tab } from "./tab.ts";

const SITE = resolve(FILE, "../site");
const TYPES: Record<string, string> = { ".html": "text/html", ".js": "text/javascript" };

test("the site installs, takes a new version in mid-game, and plays with its server stopped", async ({
  launchOptions,
}) => {
  const files = new Map(readdirSync(SITE).map((name) => [name, readFileSync(`${SITE}/${name}`)]));
  const server = createServer((request, response) => {
    const name = request.url?.replace(/^\/games\/|\?.*/g, "") || "index.html";
    response.writeHead(files.has(name) ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "" });
    response.end(files.get(name));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/`;
  const stop = () => server.close().closeAllConnections();
  // A private window installs nothing.
  const launch = () =>
    chromium.launchPersistentContext(test.info().outputPath("profile"), launchOptions);
  let browser = await launch();
  try {
    const moves = solution("inquest --seed 7");
    let tab = await new Tab(await browser.newPage()).open("#inquest?seed=7", address);
    await tab.page.waitForFunction(() => navigator.serviceWorker.controller);
    const tools = await browser.newCDPSession(tab.page);
    expect(await tools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
    await tab.send(moves[0] ?? "");

    const edit = (name: string, old: string | RegExp, text: string) =>
      files.set(name, Buffer.from(String(files.get(name)).replace(old, text)));
    edit("index.html", "or type here", "the second version");
    edit("service.js", /[0-9a-f]{16}/g, "second");
    await tab.page.goBack();
    await expect(tab.button("Reload")).toBeHidden();
    await tab.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await tab.button("Reload").click();
    await expect(tab.line).toHaveAttribute("placeholder", "the second version");
    await expect(tab.button("Back to The Inquest")).toBeVisible();
    await expect.poll(() => tab.page.evaluate(() => caches.keys())).toEqual([`${address} second`]);

    stop();
    await browser.close();
    browser = await launch();
    tab = await new Tab(await browser.newPage()).open("?from=a-friend", `${address}index.html`);
    await expect(tab.line).toHaveAttribute("placeholder", "the second version");
    await tab.tap(tab.button(/Seed 7, at turn 1/));
    await tab.send(...moves.slice(1), "share");
    expect(await tab.answer()).toMatch(/Won, .*unaided/);
    await tab.open("#inquest?seed=8", address);
    await expect(tab.last).toContainText("seed 8");
  } finally {
    await browser.close();
    stop();
  }
});
