import { solution } from "./native.ts";
import { expect, PHONE, type Tab, test } from "./tab.ts";
import { TO_THE_MINES, tapOut } from "./taps.ts";

test.use(PHONE);

async function doubleTap(tab: Tab, target: ReturnType<Tab["button"]>): Promise<void> {
  const { x, y, width, height } = (await target.boundingBox()) ?? {
    x: 0,
    y: 0,
    width: 0,
    height: 0,
  };
  const screen = await tab.page.context().newCDPSession(tab.page);
  // With times of their own, the two are a double tap however slow the machine is.
  const start = Date.now() / 1000 + 1;
  for (const timestamp of [start, start + 0.15]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await tab.settle();
  }
}

test("a double tap plays once, on a button or on the board", async ({ tab }) => {
  await tab.open("#key?seed=7");
  await doubleTap(tab, tab.tile("library"));
  await expect(tab.commands).toHaveText(["library"]);
  await tab.open("#mirror?seed=7");
  await tab.page.waitForTimeout(1600);
  await doubleTap(tab, tab.button("3"));
  await expect(tab.commands).toHaveText(["library", "3"]);
});

test("two quick taps on a pencil mark both count", async ({ tab }) => {
  await tab.open("#mirror?seed=7&mirrors=1");
  await doubleTap(tab, tab.tile("C3"));
  expect(await tab.played()).toEqual(["mark C3", "mark C3/"]);
});

test("a pinch that starts on a board plays nothing", async ({ tab, page }) => {
  await tab.open();
  await tab.send(...TO_THE_MINES);
  const screen = await page.context().newCDPSession(page);
  const { x, y } = (await tab.tile("E5").boundingBox()) ?? { x: 0, y: 0 };
  // The second finger lands on the board, and then above it.
  for (const far of [y + 70, 60]) {
    const touchPoints = [y + 9, far].map((y, id) => ({ x: x + 9, y, id }));
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await page.waitForTimeout(700);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  expect(await tab.played()).toEqual(TO_THE_MINES);
});

test("Story lasts until the player or the game turns to a board", async ({ tab, page }) => {
  await tab.open("#train?seed=7&case=short");
  await tab.tap(tab.button("Story"));
  await tab.send("yes", "look", "back");
  await expect(page.locator("#board")).toBeHidden();
  await tab.send("map");
  await expect(page.locator("#board")).toBeVisible();
  await tab.tap(tab.button("Story"));
  await tab.tap(tab.button("Show timetable"));
  await expect(page.locator("#board")).toBeVisible();
});

test("a tap on a board leaves a half-typed line", async ({ tab }) => {
  await tab.open("#key?seed=7");
  await tab.line.fill("sea");
  await tab.tap(tab.tile("library"));
  await expect(tab.line).toHaveValue("sea");
  await tab.tap(tab.button("search"));
  await expect(tab.line).toHaveValue("");
  await tab.send("play inquest --seed 7");
  await tab.line.fill("note Lark is");
  await tab.tap(tab.tile("S5"));
  await tab.tap(tab.button("✎ false"));
  await expect(tab.tile("S5")).toHaveAccessibleName(/In pencil: false/);
  await expect(tab.line).toHaveValue("note Lark is");
});

test("the tap that closes the menu plays nothing", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  const { x, y } = (await tab.button("look").boundingBox()) ?? { x: 0, y: 0 };
  await tab.tap(tab.button("Menu"));
  await page.touchscreen.tap(x + 9, y + 9);
  await expect(page.locator("#menu")).toBeHidden();
  await tab.tap(tab.button("Hint"));
  await expect(tab.commands).toHaveText(["hint"]);
});

test("statements are listed in order, and an eraser says what it rubs out", async ({ tab }) => {
  await tab.open("#inquest?seed=7");
  await tab.send("mark s1 true", "note watch the nun");
  await tab.line.fill("mark s");
  const labels = await tab.page.locator("#taps [data-line]").allTextContents();
  const numbers = labels.map((label) => Number(/\d+/.exec(label)));
  expect(numbers).toContain(10);
  expect(numbers).toEqual(numbers.toSorted((a, b) => a - b));
  await tab.line.fill("erase ");
  await expect(tab.page.locator("#taps [data-line]")).toHaveText([/S1 is true/, /Watch the nun/]);
});

test("no command is broken at its dashes", async ({ tab, page }) => {
  await tab.open();
  await tab.send("games", "play train --seed 2027-03-04 --case short", "yes", "seed");
  for (const width of [300, 320, 340, 360, 380]) {
    await page.setViewportSize({ width, height: 740 });
    const heights = await tab.story.locator("code, .command").evaluateAll((all) =>
      all.flatMap((it) => {
        const texts = document.createTreeWalker(it, NodeFilter.SHOW_TEXT);
        const counts = [];
        while (texts.nextNode()) {
          const range = document.createRange();
          range.selectNode(texts.currentNode);
          if (texts.currentNode.textContent?.includes("-"))
            counts.push(range.getClientRects().length);
        }
        return counts;
      }),
    );
    expect(new Set(heights)).toEqual(new Set([1]));
  }
});

test("a name of two words takes one tap", async ({ tab }) => {
  await tab.open("#train?seed=7&case=short");
  await tapOut(tab, "yes");
  await tab.tap(tab.button("talk to…"));
  await expect(tab.page.getByRole("button", { name: "lord ebbing", exact: true })).toBeVisible();
});

test("the shell's own commands are tapped too", async ({ tab }) => {
  await tab.open();
  await tab.tap(tab.button("Where is my key? Play"));
  for (const command of ["search", "save key", "undo", "load key", "delete key", "yes"]) {
    if (command === "save key") await tab.send(command);
    else await tapOut(tab, command);
  }
  await expect(tab.last).toContainText("is deleted");
});

test("the line keeps the focus, so the keyboard stays up", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.line.tap();
  const blurs = await tab.line.evaluateHandle((line) => {
    const blurs: string[] = [];
    line.addEventListener("blur", ({ type }) => blurs.push(type));
    return blurs;
  });
  await page.keyboard.type("look\nhelp");
  await tab.tap(tab.button("Enter"));
  await tab.tap(tab.last.getByText("help shell"));
  await tab.tap(tab.button("Enter"));
  await tapOut(tab, "search");
  await expect(page.locator(".command")).toHaveText(["look", "help", "help shell", "search"]);
  await expect(tab.line).toBeFocused();
  expect(await blurs.jsonValue()).toEqual([]);
});

test("drawings keep their shape, and nothing is wider than the screen", async ({ tab, page }) => {
  await tab.open();
  await tab.send("play mirror --seed 7 --mirrors 2", "help", "help shell", "rules", "x".repeat(99));
  await tab.send("play train --seed 7 --case full", "yes", "map", "timetable");
  await tab.send("play gungnir --seed 7", ...solution("gungnir --seed 7").slice(0, -1), "map");
  const drawings = await page.locator("pre:visible").evaluateAll((all) =>
    all.map((drawing) => {
      const { lineHeight, fontSize } = getComputedStyle(drawing);
      const rows = Math.round(drawing.clientHeight / Number.parseFloat(lineHeight));
      const isWhole = rows === drawing.textContent.trimEnd().split("\n").length;
      return { isWhole, isLegible: Number.parseFloat(fontSize) >= 13 };
    }),
  );
  expect(drawings.length).toBeGreaterThan(1);
  expect(drawings).toEqual(drawings.map(() => ({ isWhole: true, isLegible: true })));
  const tooWide = await page
    .locator("body, header, #turns, #turns :not(.recap)")
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.getBoundingClientRect().right > 360 || it.scrollWidth > it.clientWidth + 9,
        )
        .map((it) => it.outerHTML),
    );
  expect(tooWide).toEqual([]);
});

test("a long answer is shown from its beginning", async ({ tab }) => {
  await tab.open();
  await tab.send("play train --seed 7 --case short", "yes", "help");
  await expect(tab.last.locator(".command")).toBeInViewport();
  await tab.send("inventory");
  await expect(tab.last).toBeInViewport({ ratio: 0.99 });
});
