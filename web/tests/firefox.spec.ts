// The one test that is run in Firefox, which Playwright drives through WebDriver BiDi.

import { expect, test } from "@playwright/test";
import { responses, solution } from "./native.ts";
import { Tab } from "./tab.ts";
import { touch } from "./taps.ts";

test("an inquest is won on its board, over a reload", async ({ page }) => {
  const moves = solution("inquest --seed 7");
  const answers = responses(["play inquest --seed 7", ...moves]);
  const tab = await new Tab(page).open("#inquest?seed=7");
  expect(await page.evaluate(() => navigator.userAgent)).toContain("Firefox/");
  await tab.closeGuide();
  for (const [turn, move] of moves.entries()) {
    await touch(tab, move, answers[turn]?.boards ?? []);
    if (turn === 0) await tab.reload();
  }
  await expect(tab.last).toContainText("You won");
});
