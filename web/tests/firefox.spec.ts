// The one test that is run in Firefox. Puppeteer drives it, since Playwright needs a newer one than ESR.

import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { browserPath } from "../playwright.config.ts";
import { responses, solution } from "./native.ts";
import { ADDRESS } from "./tab.ts";

test("in Firefox, an inquest is won on its board, over a reload", async () => {
  const moves = solution("inquest --seed 7");
  const answers = responses(["play inquest --seed 7", ...moves]);
  const executablePath = browserPath("FIREFOX", "firefox", "firefox-esr");
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const click = async (selector: string) => {
      // Any sooner could be a double click.
      await new Promise((done) => setTimeout(done, 450));
      await page.waitForSelector('[aria-busy="false"]');
      await page.locator(selector).setTimeout(120_000).click();
    };
    await page.goto(`${ADDRESS}#inquest?seed=7`);
    await click("#close-guide");
    for (const [turn, move] of moves.entries()) {
      const tiles = answers[turn]?.boards[0]?.rows.flat() ?? [];
      const tile = tiles.find(({ offers }) => offers.some((it) => it.command === move));
      await click(`.tile[data-name="${tile?.name}"]`);
      await click(`#taps [data-line="${move}"]`);
      if (turn > 0) continue;
      await page.waitForSelector(`.command::-p-text(${move})`);
      await page.reload();
    }
    await click("#taps .chief");
    await page.waitForSelector("::-p-text(You won)");
    expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox/");
    expect(await page.$eval(".turn:last-child", (it) => it.textContent)).toContain("You won");
  } finally {
    await browser.close();
  }
});
