import axe from "axe-core";
import { solution } from "./native.ts";
import { expect, PHONE, test } from "./tab.ts";
import { seedYears } from "./years.ts";

const TODAY = "2027-03-10";

test.use({ ...PHONE, timezoneId: "UTC" });
test.beforeEach(({ context }) => context.clock.setFixedTime(`${TODAY}T12:00:00Z`));

test("a missed day is found from the first screen, played by a tap, and shown as late", async ({
  tab,
  page,
}) => {
  const calendar = page.locator("#calendar");
  await tab.open();
  await tab.tap(tab.button("Past days of The Inquest"));
  await expect(calendar).toContainText("March 2027");
  await expect(page.locator("#days button")).toHaveCount(10);
  await expect(tab.button("The month after")).toBeDisabled();
  await tab.tap(tab.button("The month before"));
  await tab.tap(tab.button("Monday 22 February: Unplayed."));
  await expect(calendar).toBeHidden();
  await expect(tab.story).toContainText("the daily for Monday 22 February 2027. It is late");
  await tab.send(...solution("inquest --seed 2027-02-22 --level 1"));

  await tab.tap(tab.button("calendar").last());
  await expect(calendar).toContainText("Streak: 0 days.");
  await expect(calendar.getByRole("img")).toHaveAccessibleName("Level 1: won 1 of 1.");
  await tab.tap(tab.button("The month before"));
  const day = tab.button(/^Monday 22 February: Won, .* played late, unaided\.$/);
  await expect(day).toHaveText("22~");
  await tab.tap(day);
  await expect(page.locator("#day")).toContainText("played late");
  await tab.tap(tab.button("The month after"));
  await expect(page.locator("#month")).toHaveText("March 2027");
  await tab.tap(tab.button("Close"));
  await expect(calendar).toBeHidden();
});

test("time on the first screen or in another tab is not spent on the daily", async ({
  tab,
  page,
}) => {
  const at = (time: string) => page.clock.setFixedTime(`${TODAY}T${time}:00Z`);
  const hide = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }, hidden);
  await tab.open();
  await tab.tap(page.locator('[data-line="daily key"]'));
  await at("12:01");
  await tab.tap(tab.button("All games"));
  await expect(page.locator("#home")).toBeVisible();
  await at("12:05");
  await tab.tap(tab.button("Back to Where is my key?"));
  await expect(page.locator("#home")).toBeHidden();
  await tab.settle();
  await at("12:07");
  await hide(true);
  await at("12:15");
  await hide(false);
  await tab.settle();
  await at("12:16");
  await tab.send(...solution(`key --seed ${TODAY}`));
  await expect(tab.last).toContainText("It took 4 minutes.");
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
]) {
  test(`ten years on, a month of six weeks fits ${viewport.width} by ${viewport.height}`, async ({
    tab,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await tab.open();
    await seedYears(page, 10, TODAY);
    await tab.send("calendar key august");
    const streak = page.getByText("Best streak: 3650 days.", { exact: true });
    await expect(page.locator("#calendar").locator(streak)).toBeInViewport({ ratio: 1 });
    await expect(page.locator("#days .won")).toHaveCount(31);
    for (const button of await page.locator("#calendar button").all()) {
      await expect(button).toBeInViewport({ ratio: 1 });
      const box = await button.boundingBox();
      expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(44);
    }
    await page.evaluate(axe.source);
    for (const colorScheme of ["light", "dark"] as const) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run('#calendar')");
      expect(violations).toEqual([]);
    }
  });
}
