// Times a daily's last move and a calendar beside ten years of scores, and the inquest's deals.
// Run `npm run bench` after a build.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { seedYears } from "./tests/years.ts";

const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ timezoneId: "Europe/Paris" });
await page.goto(`file://${process.cwd()}/../target/web/parlour.html`);
await page.waitForSelector('#story[aria-busy="false"]', { state: "attached" });

/** From Enter until the answer is on the page, in milliseconds. */
function time(command: string): Promise<number> {
  return page.evaluate((command) => {
    const [line, turns] = [document.querySelector("input#line"), document.querySelector("#turns")];
    const start = performance.now();
    return new Promise<number>((done) => {
      const observer = new MutationObserver(() => done(performance.now() - start));
      observer.observe(turns as Node, { childList: true });
      (line as HTMLInputElement).value = command;
      (line as HTMLInputElement).form?.requestSubmit();
    });
  }, command);
}

/** From a tap until the calendar has been laid out, in milliseconds. */
function timeCalendar(control: string): Promise<number> {
  return page.locator(control).evaluate((button: HTMLElement) => {
    const start = performance.now();
    button.click();
    const isShown = (document.querySelector("#days") as HTMLElement).offsetHeight > 0;
    return isShown ? performance.now() - start : NaN;
  });
}

await seedYears(page, 10, "2027-03-01");
for (const game of ["key", "mirror --mirrors 3", "gungnir", "train --case short"]) {
  const wins: number[] = [];
  for (let day = 1; day <= 9; day++) {
    // Only the date is replaced, since Playwright's own clock would stop the stopwatch too.
    await page.evaluate(
      (now) => Object.assign(Date, { now: () => now }) && 0,
      Date.UTC(2027, 2, day),
    );
    const solve = ["solve", ...game.split(" "), "--seed", `2027-03-0${day}`];
    const commands = execFileSync("../target/debug/parlour", solve, { encoding: "utf8" });
    let last = 0;
    for (const command of commands.trim().split("\n")) last = await time(command);
    wins.push(last);
  }
  wins.sort((a, b) => a - b);
  console.log(`${game}: median ${wins[4]?.toFixed(0)} ms, slowest ${wins[8]?.toFixed(0)} ms`);
}
console.log(
  await page.evaluate(() => `The book: ${localStorage["parlour/scores"].length} characters`),
);

await page.goBack();
const openings: number[] = [];
for (let count = 0; count < 9; count++) {
  openings.push(await timeCalendar('[data-calendar="key"]'));
  await page.keyboard.press("Escape");
}
const [, , , , median, , , , slowest] = openings.sort((a, b) => a - b).map(Math.round);
console.log(`opening a calendar: median ${median} ms, slowest ${slowest} ms`);
await page.goForward();

await page.evaluate(() => localStorage.clear());
for (let level = 1; level <= 5; level++) {
  const deals: number[] = [];
  for (let seed = 0; seed < 100; seed++) {
    deals.push(await time(`play inquest --level ${level} --seed ${seed}`));
  }
  const [median, most] = [49, 98].map((rank) => deals.sort((a, b) => a - b)[rank]?.toFixed(0));
  console.log(`dealing level ${level}: median ${median} ms, 99th percentile ${most} ms`);
}

await browser.close();
