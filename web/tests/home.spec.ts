import { solution } from "./native.ts";
import { expect, PHONE, test } from "./tab.ts";

const TODAY = "2027-03-03";

test.use({ ...PHONE, timezoneId: "Europe/Paris" });
test.beforeEach(({ context }) => context.clock.setFixedTime(`${TODAY}T12:00:00Z`));

test("the first screen has each daily's standing, and Back returns to it", async ({
  tab,
  page,
}) => {
  await tab.open();
  const [home, cards] = [page.locator("#home"), page.locator(".dailies [data-line]")];
  await expect(home).toContainText("Today, Wednesday 3 March");
  await expect(home).not.toContainText(/--|`/);
  await tab.tap(cards.first());
  await expect(page).toHaveTitle("The Inquest");
  await tab.send("mark s1 true", "daily key", ...solution(`key --seed ${TODAY}`));
  await tab.send("play gungnir --seed 7", "east");
  await page.goBack();
  await expect(cards).toHaveText([
    "The Inquest Begun. Level 2, evidence: doors. Go on",
    /^Where is my key\? Won, .*unaided\. Streak: 1 day\. Share$/,
    ...Array(3).fill(/Not played yet\. Play$/),
  ]);
  await expect(page.locator(".cards button")).toHaveText([/Gungnir Seed 7, at turn 1\./]);

  await tab.reload();
  await tab.tap(tab.button("Back to The Quest for Gungnir"));
  await expect(tab.tile("Alfheim")).toHaveAccessibleName(/you are here/);
  await tab.tap(tab.button("All games"));
  await tab.tap(cards.first());
  await expect(tab.tile("S1")).toHaveAccessibleName(/In pencil/);
});

test("the first screen turns over at midnight", async ({ tab, page, context }) => {
  await tab.open();
  await tab.send("daily key", ...solution(`key --seed ${TODAY}`));
  await page.goBack();
  await context.clock.setFixedTime(`${TODAY}T23:00:01Z`);
  await expect(page.locator("#home")).toContainText("Today, Thursday 4 March");
  await expect(tab.button(/^Where is my key\? Not played/)).toBeVisible();

  // A sleeping phone runs no timer, so the tap may be the first to notice.
  await tab.button(/^Where is my key\? Not played/).evaluate((card: HTMLElement) => {
    Date.prototype.toDateString = () => "another day";
    card.click();
  });
  await tab.settle();
  await expect(page.locator("#home")).toBeVisible();
});

test("a newcomer is offered the guided case, until they have played", async ({ tab, page }) => {
  await tab.open();
  await tab.tap(tab.button("Learn to play"));
  await expect(tab.last).toContainText("This is a guided case");
  await tab.send("confront s1");
  await page.goBack();
  await expect(tab.button("The Inquest: Learn to play on a small case")).toBeVisible();
  await expect(tab.button("Learn to play")).toBeHidden();
  const tops = await page
    .getByRole("button", { name: /: Evidence / })
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect(tops).toEqual(Array(5).fill(tops[0]));
});

test("a streak with no recent backup gets a reminder", async ({ tab, page, context }) => {
  await context.addInitScript("navigator.storage.persist = async () => (window.isAsked = true)");
  const reminder = page.getByText(/may erase your streak/);
  const win = async (day: number) => {
    await context.clock.setFixedTime(`2027-03-${day}T12:00:00Z`);
    await tab.send("daily key", ...solution(`key --seed 2027-03-${day}`));
    await page.goBack();
  };
  await tab.open();
  expect(await page.evaluate("window.isAsked")).toBeUndefined();
  for (const day of [10, 11]) await win(day);
  expect(await page.evaluate("window.isAsked")).toBe(true);
  await expect(reminder).toBeHidden();
  await win(12);
  await expect(reminder).toHaveText("A browser may erase your streak of 3 days.");
  await tab.download(() => tab.tap(tab.button("Back it up")));
  await win(13);
  await expect(reminder).toBeHidden();
  for (const day of [25, 26, 27]) await win(day);
  await expect(reminder).toBeVisible();
});

test("a later day opens on the first screen, which offers a missed day", async ({ tab, page }) => {
  await page.clock.setFixedTime("2027-03-10T12:00:00Z");
  await tab.open();
  await tab.send("daily key", ...solution("key --seed 2027-03-10"));
  await tab.reload();
  await expect(page.locator("#home")).toBeHidden();
  await page.clock.setFixedTime("2027-03-12T12:00:00Z");
  await tab.reload();
  await expect(page.getByText("You missed Where is my key? yesterday.")).toBeVisible();
  await tab.tap(tab.button("Play it late"));
  await expect(tab.last).toContainText("seed 2027-03-11");
});

test("the guided case leads on to today's", async ({ tab }) => {
  await tab.open();
  await tab.send("tutorial", "confront s1", "confront s4", "confront s12", "accuse dimmock");
  await tab.tap(tab.button("Play today's"));
  await expect(tab.commands.last()).toContainText("daily inquest");
});

test("Back from a link leads to the first screen", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await page.goBack();
  await expect(page.locator("#home")).toBeVisible();
});

test("a game is explained on the first visit, and then on request", async ({ tab, another }) => {
  await tab.open("#mirror?seed=7&mirrors=1");
  await expect(tab.page.locator("#spoken")).toContainText("Tap a window");
  await expect(tab.page.locator("#guide")).toContainText("Tap a window");
  await tab.tap(tab.tile("top A"));
  await expect(tab.page.locator("#guide")).toBeHidden();
  const later = await (await another()).open("#mirror?seed=8&mirrors=1");
  await expect(later.page.locator("#guide")).toBeHidden();
  await later.tap(later.button("Help"));
  await expect(later.page.locator("#guide").getByText("Tap a window")).toBeVisible();
});
