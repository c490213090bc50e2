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
    "The Inquest Begun. Go on",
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
  await expect(later.page.getByText("Tap a window")).toBeVisible();
});
