import axe from "axe-core";
import { responses, solution } from "./native.ts";
import { bare, expect, PHONE, type Tab, test } from "./tab.ts";

/** Presses each key, Tab and Enter among them. */
async function press({ page }: Tab, keys: string): Promise<void> {
  for (const key of keys) await page.keyboard.press(key === "\t" ? "Tab" : key);
}

async function expectNoViolation({ page }: Tab): Promise<void> {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run()");
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("color-contrast");
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const [size, device] of Object.entries({ phone: PHONE, desktop: {} })) {
    test.describe(`${size}, ${colorScheme}`, () => {
      test.use({ ...device, colorScheme });

      test("axe-core finds no violation", async ({ tab }) => {
        await tab.open();
        await expectNoViolation(tab);
        await tab.send("play mirror --seed 7 --mirrors 2", "help", "xyzzy", "hint", "look");
        await expectNoViolation(tab);
        await tab.send("play train --seed 7 --case short", "yes", "timetable", "nonsense", "seed");
        await expectNoViolation(tab);
        await tab.page.getByRole("button", { name: "Menu" }).click();
        await expectNoViolation(tab);
      });
    });
  }
}

test("a screen reader is told each answer once, as `--plain` says it", async ({ tab }) => {
  const commands = [
    "play gungnir --seed 7",
    "map",
    "map",
    ...solution("gungnir --seed 7").slice(0, 9),
  ];
  await tab.open();
  const live = tab.page.locator("[aria-live], [role=log], [role=status], output");
  await expect(live).toHaveCount(1);
  const heard = await live.evaluateHandle((region) => {
    const heard: string[] = [];
    new MutationObserver((changes) => {
      const added = changes.flatMap((change) => [...change.addedNodes]);
      heard.push(...added.map((node) => node.textContent ?? ""));
    }).observe(region, { childList: true, subtree: true });
    return heard;
  });
  await tab.send(...commands);
  const plain = responses(commands, "--plain").map(({ text }) => bare(text));
  expect((await heard.jsonValue()).map(bare)).toEqual(plain);

  // Read again later, a drawing is still its sentences.
  const name = await tab.story.getByRole("img").first().getAttribute("aria-label");
  expect(name?.length).toBeGreaterThan(20);
  expect(plain[1]).toContain(bare(name ?? ""));
});

test("Tab completes, and moves on when it cannot", async ({ tab, page }) => {
  await tab.open();
  await press(tab, "pl\tk\t --seed 7\n");
  await tab.settle();
  await press(tab, "search; lib\t");
  await expect(tab.line).toHaveValue("search; library");
  await page.keyboard.press("Escape");
  await press(tab, "\t\t");
  const first = page.locator("#taps button").first();
  await expect(first).toBeFocused();
  const command = await first.textContent();
  await page.keyboard.press("Enter");
  await expect(tab.last.locator(".command")).toHaveText(command ?? "");
  await expect(tab.line).toBeFocused();
});

test("Up and Down recall lines, and keep the one begun", async ({ tab, page }) => {
  await tab.open();
  await tab.send("games", "help");
  await press(tab, "sco");
  const walk = { ArrowUp: ["help", "games", "games"], ArrowDown: ["help", "sco", "sco"] };
  for (const [key, lines] of Object.entries(walk)) {
    for (const line of lines) {
      await page.keyboard.press(key);
      await expect(tab.line).toHaveValue(line);
    }
  }
});

test("the menu and the story are reached from the keyboard", async ({ tab, page }) => {
  await tab.open();
  await tab.send("help");
  const scrolled = () => tab.story.evaluate((story) => story.scrollTop);
  const before = await scrolled();
  await page.keyboard.press("PageUp");
  await expect.poll(scrolled).toBeLessThan(before);
  const menu = page.getByRole("button", { name: "Menu" });
  for (let stops = 0; stops < 9 && !(await menu.evaluate((it) => it.matches(":focus"))); stops++) {
    await page.keyboard.press("Shift+Tab");
  }
  await press(tab, "\n\t\t\n");
  await expect(tab.last).toContainText("The daily games");
  await press(tab, "help\n");
  await expect(tab.last.locator(".command")).toHaveText("help");
});

test("pasted lines stay separate commands", async ({ tab, page }) => {
  await tab.open();
  await page.evaluate(
    (text) => navigator.clipboard.writeText(text),
    "play key --seed 7\r\nsearch\n",
  );
  await page.keyboard.press("ControlOrMeta+v");
  await expect(tab.line).toHaveValue("play key --seed 7; search");
});
