import axe from "axe-core";
import { bare, responses, solution } from "./native.ts";
import { expect, PHONE, type Tab, test } from "./tab.ts";
import { TO_THE_MINES } from "./taps.ts";

/** Presses each key, Tab and Enter among them. */
async function press({ page }: Tab, keys: string): Promise<void> {
  for (const key of keys) await page.keyboard.press(key === "\t" ? "Tab" : key);
}

async function expectNoViolation({ page }: Tab): Promise<void> {
  await page.evaluate(axe.source);
  const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run()");
  expect(violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
  expect(passes.map(({ id }) => id)).toContain("button-name");
}

for (const colorScheme of ["light", "dark"] as const) {
  for (const [size, device] of Object.entries({ phone: PHONE, desktop: {} })) {
    test.describe(`${size}, ${colorScheme}`, () => {
      test.use({ ...device, colorScheme });

      test("axe-core finds no violation", async ({ tab }) => {
        await tab.open();
        await expectNoViolation(tab);
        await tab.send("play mirror --seed 7 --mirrors 2");
        await expectNoViolation(tab);
        await tab.send("left 1", "left 2", "top c", "mark a1 b2/", "help", "xyzzy", "hint", "look");
        await expectNoViolation(tab);
        await tab.send("play key --seed 7", "search");
        await expectNoViolation(tab);
        await tab.send("play inquest --seed 7", solution("inquest --seed 7")[0] ?? "");
        await tab.send("mark s2 false", "hint", "hint");
        await tab.tap(tab.tile("S1"));
        await expectNoViolation(tab);
        const moves = solution("gungnir --seed 7");
        await tab.send("play gungnir --seed 7");
        for (const [turn, move] of moves.entries()) {
          await tab.send(move);
          if (moves[turn - 1] === "challenge" || move === "challenge") await expectNoViolation(tab);
        }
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
  // Each guide is told once, and has a test of its own.
  await tab.send(...commands);
  const live = tab.page.locator(
    ":is([aria-live], [role=log], [role=status], output):not(dialog *)",
  );
  await expect(live).toHaveCount(1);
  const heard: string[] = [];
  for (const command of commands) heard.push(await tab.heard(() => tab.send(command)));
  const plain = responses(commands, "--plain").map(({ text }) => bare(text));
  const [again, ...answers] = heard.map(bare);
  const opening = again?.replace(/You have seen this deal before[^.]*\. /, "");
  expect([opening?.slice(-200), ...answers]).toEqual([plain[0]?.slice(-200), ...plain.slice(1)]);
  // Or it would be met twice by someone who reads the page through.
  await expect(live).toBeEmpty();

  await tab.send("play mirror --seed 7", "help");
  await expect(tab.last.getByRole("img")).toHaveAccessibleName(/^A slash mirror joins/);
});

test("a screen reader hears what has changed, the pad's keys and Help", async ({ tab }) => {
  await tab.open();
  await tab.send(...TO_THE_MINES.slice(0, 4));
  await tab.closeGuide();
  expect(await tab.heard(() => tab.tap(tab.tile("1")))).toBe("1");
  expect(await tab.heard(() => tab.tap(tab.tile("4")))).toBe("14");
  expect(await tab.heard(() => tab.tap(tab.button("Delete")))).toBe("1");
  await tab.line.clear();
  expect(await tab.heard(() => tab.tap(tab.button("Help")))).toContain("Tap out a number");

  await tab.send(...TO_THE_MINES.slice(4), "open e5");
  const closed = await tab.page.locator(".tile.closed").first().getAttribute("data-name");
  const news = await tab.heard(() => tab.send(`flag ${closed}`));
  expect(news).toContain(`${closed}: flagged.`);
  expect(news).not.toContain("Row");
  expect(await tab.heard(() => tab.send("look"))).toMatch(/Row 1: .*Row 10: /s);
});

test("the focus stays on its car when the train's map grows", async ({ tab, page }) => {
  await tab.open("#train?seed=7");
  await tab.send("yes");
  const [cars, focused] = [page.locator(".tile[data-name]"), page.locator(".tile:focus")];
  const [before, ahead] = [await cars.count(), page.locator(".tile.live").first()];
  const name = await ahead.getAttribute("data-name");
  await ahead.press("Enter");
  await expect(cars).not.toHaveCount(before);
  await expect(focused).toHaveAttribute("data-name", name ?? "");
  await expect(focused).toHaveAccessibleName(/you are here/);
});

test("Tab completes, and moves on from an empty line", async ({ tab, page }) => {
  await tab.open();
  await press(tab, "pl\tk\t --seed 7\n");
  await tab.settle();
  await press(tab, "search; lib\t");
  await expect(tab.line).toHaveValue("search; library");
  await page.keyboard.press("Escape");
  await press(tab, "\t");
  await expect(tab.button("Help")).toBeFocused();
  for (let stops = 0; stops < 3; stops++) await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(tab.commands).toHaveText(["play key --seed 7", "look"]);
  await expect(tab.line).toBeFocused();
});

test("a Tab with nothing to add keeps the line, and its keys", async ({ tab, page }) => {
  await tab.open();
  await press(tab, "play train\t\tx");
  await page.keyboard.press("Backspace");
  await press(tab, " --case short\n");
  await expect(tab.commands).toHaveText([/^play train +--case short$/]);
  await press(tab, "zz\t");
  await page.keyboard.press("ArrowUp");
  await expect(tab.line).toHaveValue(/short$/);
  await page.keyboard.press("Escape");
  await expect(tab.line).toHaveValue("");
});

for (const list of ["first screen", "story"]) {
  test(`a game chosen by keyboard in the ${list} gives up the focus`, async ({ tab, page }) => {
    await tab.open();
    if (list === "story") await tab.send("games");
    await tab.button(/^Where is my key\? (Play|play key)$/).focus();
    await page.keyboard.press("Enter");
    await expect(tab.line).toBeFocused();
    await press(tab, " look\n");
    await expect(tab.commands.last()).toHaveText("look");
    await expect(page.getByRole("heading", { name: /seed \d+/ })).toHaveCount(1);
  });
}

test("Enter plays an underlined command after a click on it", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.story.click({ position: { x: 2, y: 2 } });
  await tab.tap(tab.last.locator("code", { hasText: /^s$/ }));
  await page.keyboard.press("Enter");
  await expect(tab.commands).toHaveText(["s"]);
});

test("the command for a friend can be selected", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.send("seed");
  const box = await tab.last.locator("code").boundingBox();
  const { x, y, width, height } = box ?? { x: 0, y: 0, width: 0, height: 0 };
  await page.mouse.move(x + 1, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 1, y + height / 2, { steps: 4 });
  await page.mouse.up();
  expect(await page.evaluate(() => String(getSelection()))).toBe("parlour play key --seed 7");
  await expect(tab.line).toHaveValue("");
});

test("a board is worked from the keyboard alone", async ({ tab, page }) => {
  const keys = async (names: string) => {
    for (const name of names.split(" ")) {
      await page.keyboard.press(name);
      await tab.settle();
    }
  };
  const reachTheBoard = async () => {
    await tab.line.focus();
    while ((await page.locator(".tile:focus").count()) === 0) await keys("Shift+Tab");
  };
  await tab.open("#mirror?seed=7&mirrors=1");
  await reachTheBoard();
  await keys("ArrowRight Enter ArrowDown Space Space Shift+Enter ArrowLeft ArrowLeft ArrowLeft");
  expect(await tab.played()).toEqual(["shine top B", "mark B1", "mark B1/", "unmark B1"]);
  await expect(page.locator(":focus")).toHaveAccessibleName(/^left 1, /);

  await tab.send("play inquest --seed 7");
  await reachTheBoard();
  await keys("ArrowDown ArrowDown");
  while (!(await page.locator(":focus").getAttribute("data-name"))?.match(/^S\d/)) {
    await keys("ArrowRight");
  }
  const name = await page.locator(":focus").getAttribute("data-name");
  await keys("Enter Tab Tab Enter");
  expect((await tab.played()).at(-1)).toBe(`mark ${name?.toLowerCase()} true`);
  await expect(page.locator(":focus")).toHaveAccessibleName(new RegExp(`^${name}, .*In pencil`));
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
  await tab.send("help shell", "help");
  const scrolled = () => tab.story.evaluate((story) => story.scrollTop);
  const before = await scrolled();
  await page.keyboard.press("PageUp");
  await expect.poll(scrolled).toBeLessThan(before);
  const menu = page.getByRole("button", { name: "Menu" });
  for (let stops = 0; stops < 9 && !(await menu.evaluate((it) => it.matches(":focus"))); stops++) {
    await page.keyboard.press("Shift+Tab");
  }
  await press(tab, "\n\t\t\n");
  await expect(tab.last).toContainText("There are no saves");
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
