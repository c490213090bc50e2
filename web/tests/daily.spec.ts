import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { solution } from "./native.ts";
import { expect, type Tab, test } from "./tab.ts";
import { seedYears } from "./years.ts";

const TODAY = "2027-03-03";

test.use({ timezoneId: "Europe/Paris" });
test.beforeEach(({ context }) => context.clock.setFixedTime(`${TODAY}T12:00:00Z`));

async function expectStreak(tab: Tab, days: string): Promise<void> {
  await tab.send("daily");
  await expect(tab.last).toContainText(`Streak in any game: ${days}.`);
}

test("a link to today's game resumes it, however it is spelt", async ({ tab, another }) => {
  const moves = solution(`mirror --seed ${TODAY} --mirrors 3`);
  await tab.open();
  await tab.send("daily mirror", moves[0] ?? "");
  await tab.open("#mirror?seed=today");
  await expect(tab.last).toContainText("Resumed");
  await tab.page.close();
  const later = await (await another()).open(`#mirror?seed=${TODAY}&mirrors=3`);
  await later.send(...moves.slice(1));
  await expectStreak(later, "1 day");
});

test("a link to tomorrow's game asks first", async ({ tab, context }) => {
  await tab.open("#key?seed=2027-03-04");
  await expect(tab.last).toContainText("yet to come");
  await tab.page.getByRole("button", { name: "no", exact: true }).click();
  await expect(tab.last).toContainText("not dealt");
  await context.clock.setFixedTime("2027-03-04T12:00:00Z");
  await tab.send("daily key", ...solution("key --seed 2027-03-04"));
  await expectStreak(tab, "1 day");
});

test("the first hint of a daily asks first", async ({ tab }) => {
  await tab.open("#train?seed=today&case=short");
  await tab.send("hint");
  await expect(tab.last.locator(".question")).toContainText("counts as help");
  await tab.send("no", ...solution(`train --seed ${TODAY} --case short`));
  await expectStreak(tab, "1 day");
});

test("a daily won while storage is full is entered when there is room", async ({
  tab,
  context,
}) => {
  await tab.open();
  await tab.fillStorage();
  await tab.send("daily key", ...solution(`key --seed ${TODAY}`));
  await expect(tab.last).toContainText("not in the score book yet");
  await tab.send("play mirror");
  await context.clock.setFixedTime("2027-03-04T12:00:00Z");
  await tab.reload();
  await expect(tab.last).toContainText("not in the score book yet");
  await tab.page.evaluate(() => localStorage.clear());
  await tab.reload();
  await expect(tab.last).toContainText("now in the score book");
  await tab.page.evaluate(() => sessionStorage.clear());
  await tab.reload();
  await expectStreak(tab, "1 day");
});

/** Gives the tab the storage that a release left in mid-game. */
async function openStored(tab: Tab, name: string): Promise<void> {
  const file = resolve(import.meta.dirname, "../../tests/released", name);
  await tab.open();
  await tab.page.evaluate(
    (kept) => {
      Object.assign(localStorage, kept.localStorage);
      Object.assign(sessionStorage, kept.sessionStorage);
    },
    JSON.parse(readFileSync(file, "utf8")),
  );
  await tab.reload();
}

test("what release 1.2 stored in mid-daily opens whole", async ({ tab }) => {
  await openStored(tab, "page-1.2.json");
  await tab.send(...solution(`inquest --seed ${TODAY} --level 2`).slice(1), "share");
  expect(await tab.answer()).toMatch(/Won, .*unaided/);
  await tab.reload();
  await expectStreak(tab, "100 days");
  await tab.send("scores");
  await expect(tab.last).toContainText(/Played 119, won 119\..*Played 119, won 119 \(11 helped/);
});

test("a win that waited in release 1.2's full storage is entered", async ({ tab }) => {
  await openStored(tab, "page-1.2-full.json");
  await expect(tab.last).toContainText("now in the score book");
  await expectStreak(tab, "1 day");
});

test("what release 1.1 stored in mid-game opens whole", async ({ tab }) => {
  await openStored(tab, "page-1.1.json");
  await expect(tab.story).toContainText("daily train");
  const moves = solution(`train --seed ${TODAY} --case short`);
  await tab.line.press("ArrowUp");
  await expect(tab.line).toHaveValue(moves[5] ?? "");
  await tab.line.press("Escape");
  await tab.send(...moves.slice(6), "share");
  expect(await tab.answer()).toMatch(/Won, .*unaided/);
  await expectStreak(tab, "3 days");
  await tab.send("scores");
  await expect(tab.last).toContainText(/Played 3, won 3.*1 helped.*Played 2, won 0/);
  for (const save of ["quest", "quest.bak", "autosave-gungnir", "autosave-gungnir-2"]) {
    await tab.send(`resume ${save}`);
    await expect(tab.last).toContainText(`Loaded ${save}: The Quest for Gungnir`);
  }
});

test("ten years of dailies take a fifth of the storage, even if it was full", async ({ tab }) => {
  await tab.open();
  await seedYears(tab.page, 10, TODAY);
  await tab.fillStorage();
  await tab.send("daily key", ...solution(`key --seed ${TODAY}`));
  await tab.page.evaluate(() => {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith("ballast")) localStorage.removeItem(key);
    }
  });
  expect(await tab.stored("localStorage")).toBeLessThan(1_000_000);
  await tab.reload();
  await expectStreak(tab, "3651 days");
});

test("an unfinished daily goes only when there is no room", async ({ tab, context, page }) => {
  await tab.open();
  await tab.send("play key --seed 7", "h");
  for (let day = 10; day < 24; day++) {
    await context.clock.setFixedTime(`2027-03-${day}T12:00:00Z`);
    await tab.send("daily key", "h");
  }
  await page.goBack();
  await expect(page.locator(".cards button")).toHaveCount(14);
  await tab.fillStorage();
  await tab.send(...solution("key --seed 2027-03-23"));
  await expect(tab.story).toContainText("daily is deleted: Where is my key?, 2027-03-10.");
  await expect(tab.story.getByText(/^Warning/)).toHaveCount(0);
  await tab.send("saves");
  await expect(tab.last).toContainText(/2027-03-22.*2027-03-12.*seed 7/);
});
