// What is in view, in windows of each shape.

import { solution } from "./native.ts";
import { expect, PHONE, SMALL, test } from "./tab.ts";

const WINDOWS = {
  laptop: { viewport: { width: 1366, height: 650 } },
  phone: { ...PHONE, viewport: SMALL[0] },
  "small phone": { ...PHONE, viewport: SMALL[1] },
  "phone on its side": { ...PHONE, viewport: { width: 740, height: 360 } },
};

const CUES = {
  "mirror?seed=7": /^How many mirrors/,
  "train?seed=7": /^Will you take the case/,
  "train?seed=7&case=full": /^Will you take the case/,
  "gungnir?seed=7": /^Paths:/,
  "key?seed=7": /^Doors:/,
};

for (const [name, device] of Object.entries(WINDOWS)) {
  test.describe(name, () => {
    test.use(device);

    test("the question, the exits and the score are in view", async ({ tab }) => {
      for (const [link, cue] of Object.entries(CUES)) {
        await tab.open(`#${link}`);
        await expect(tab.last.getByText(cue)).toBeAttached();
        await tab.closeGuide();
        await expect(tab.last.getByText(cue)).toBeInViewport({ ratio: 0.99 });
      }
      await tab.send(
        "play mirror --seed 7 --mirrors 2",
        ...solution("mirror --seed 7 --mirrors 2"),
      );
      await expect(tab.last.getByText(/^You won/)).toBeInViewport({ ratio: 0.99 });
      await expect(tab.page.getByRole("grid")).toBeInViewport({ ratio: 0.99 });
    });

    test("buttons are 44 pixels high, and the tools never move", async ({ tab, page }) => {
      const places = new Set<string>();
      await tab.open();
      for (const command of ["", "play key", "play inquest", "hint", "play train", "yes"]) {
        if (command) await tab.send(command);
        const heights = await page
          .locator("button:visible")
          .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().height));
        expect(Math.min(...heights)).toBeGreaterThanOrEqual(44);
        if (command) places.add(JSON.stringify(await tab.button("Undo").boundingBox()));
      }
      expect(places.size).toBe(1);
    });
  });
}

test("on paper, an inquest has its rules, and its facts keep their ink", async ({ tab, page }) => {
  await tab.open("#inquest?seed=7");
  await tab.closeGuide();
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect(page.locator("#guide").getByText("No two passengers lie about")).toBeVisible();
  await expect(page.locator(".note").first()).toBeVisible();
  await expect(page.locator(".strong[data-text]").first()).toHaveCSS("print-color-adjust", "exact");
  await expect(page.locator("html")).toHaveCSS("color", "rgb(40, 35, 29)");
});

test("a resize leaves a reader who has scrolled back where they are", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.send("help shell", "rules", "help shell", "look");
  await page.setViewportSize({ width: 1280, height: 500 });
  await expect(tab.last.getByText(/^You are in/)).toBeInViewport();
  await tab.story.hover();
  await page.mouse.wheel(0, -9999);
  await expect(tab.story.getByRole("heading").first()).toBeInViewport();
  await page.setViewportSize({ width: 1000, height: 600 });
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
  await expect(tab.story.getByRole("heading").first()).toBeInViewport();
});

test.describe("with a keyboard up", () => {
  test.use(WINDOWS["phone on its side"]);

  test("the story keeps most of a low window", async ({ tab, page }) => {
    await tab.open("#key?seed=7");
    await page.setViewportSize({ width: 740, height: 150 });
    await expect.poll(async () => (await tab.story.boundingBox())?.height).toBeGreaterThan(100);
    await expect(tab.line).toBeInViewport({ ratio: 0.99 });
  });

  test("a pinch does not leave the page short", async ({ tab, page }) => {
    await tab.open("#key?seed=7");
    const heights = await page.evaluate(() => {
      const steps = [
        [160, 1],
        [80, 2],
        [180, 2],
      ];
      return steps.map(([height, scale]) => {
        const now = (value?: number) => ({ value, configurable: true });
        Object.defineProperties(visualViewport, { height: now(height), scale: now(scale) });
        visualViewport?.dispatchEvent(new Event("resize"));
        return document.body.offsetHeight;
      });
    });
    expect(heights).toEqual([160, 160, 360]);
  });
});
