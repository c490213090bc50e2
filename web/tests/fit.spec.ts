// Every board, and every selection on it, in the smallest windows that phones have.

import type { Locator } from "@playwright/test";
import { responses, solution } from "./native.ts";
import { expect, PHONE, SMALL, type Tab, test } from "./tab.ts";
import { TO_THE_MINES } from "./taps.ts";

test.use({ ...PHONE, viewport: SMALL[1] });

/** Runs in the page, and lists what does not fit. If it `selects`, it tries every square that can be read. */
function misfits(selects: boolean): string[] {
  const faults: string[] = [];
  const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
  const box = (it: Element | Range) => it.getBoundingClientRect();
  const isIn = (inner: DOMRect, outer: DOMRect, slack = 0.5) =>
    Math.min(inner.left - outer.left, outer.right - inner.right) >= -slack &&
    Math.min(inner.top - outer.top, outer.bottom - inner.bottom) >= -slack;
  const checkWords = (holder: HTMLElement) => {
    const texts = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const [text, words] = [texts.currentNode, document.createRange()];
      words.selectNode(text);
      const size = Number.parseFloat(getComputedStyle(text.parentElement as Element).fontSize);
      // A mirror is drawn as a line, with no type.
      if (!text.textContent?.trim() || !size || !box(words).width) continue;
      if (size < 11) faults.push(`"${text.textContent}" is ${size} pixels`);
      // A line of type is taller than its ink.
      const { x, y, width, height } = box(words);
      const ink = new DOMRect(x, y + size * 0.2, width, height - size * 0.4);
      if (!isIn(ink, box(holder), 1)) faults.push(`"${text.textContent}" is cut`);
    }
  };

  const [board, tray] = all("#board, #taps") as [HTMLElement, HTMLElement];
  const tiles = all(".tile[data-name]");
  if (tiles.length === 0) faults.push("there is no board");
  all(".face, .caption, header > div").forEach(checkWords);
  for (const tile of tiles.filter((it) => !isIn(box(it), box(board)))) {
    faults.push(`${tile.dataset.name} is out of view`);
  }

  const places = () => JSON.stringify([tiles[0], tiles.at(-1)].map((it) => it && box(it)));
  const before = places();
  const isRead = ":is([data-look=table], [data-look=map]) .tile[data-name]:not(.live)";
  for (const tile of selects ? all(isRead) : []) {
    tile.click();
    const fault = (what: string) => faults.push(`with ${tile.dataset.name} selected, ${what}`);
    const [reading] = all("#reading") as [HTMLElement];
    if (!tile.ariaSelected || box(reading).top < 44) fault("it is not read out");
    if (reading.clientHeight < Math.min(reading.scrollHeight, 70)) fault("the reading is low");
    if (places() !== before) fault("the board moves");
    for (const button of tray.matches(".offers") ? all("#taps button") : []) {
      const { x, y, width, height } = box(button);
      const isOnTop = document.elementFromPoint(x + width / 2, y + height - 2) === button;
      if (!isIn(box(button), box(tray)) || !isOnTop) fault(`"${button.textContent}" is hidden`);
      if (Math.min(width, height) < 43.9) fault(`"${button.textContent}" is small`);
      checkWords(button);
    }
  }
  all("[aria-selected]")[0]?.click();
  return faults.slice(0, 5);
}

async function expectFit({ page }: Tab, what: string, selects = true): Promise<void> {
  for (const size of SMALL) {
    await page.setViewportSize(size);
    await page.waitForFunction((height) => document.body.offsetHeight === height, size.height);
    expect.soft(await page.evaluate(misfits, selects), `${what}, ${size.height} high`).toEqual([]);
  }
}

/** It is whole, and nothing lies over its first line or its last. */
async function expectReadable(text: Locator): Promise<void> {
  await expect(text).toBeInViewport({ ratio: 0.97 });
  const isOnTop = await text.evaluate((it) => {
    const { x, top, bottom } = it.getBoundingClientRect();
    return [top + 6, bottom - 6].every((y) => it.contains(document.elementFromPoint(x + 9, y)));
  });
  expect(isOnTop).toBe(true);
}

for (const evidence of ["plain", "doors", "counts", "traces", "mixed"]) {
  test(`every square of 20 level 5 deals with ${evidence} evidence fits`, async ({ tab }) => {
    await tab.open();
    for (let seed = 1; seed <= 20; seed++) {
      await tab.send(`play inquest --seed q${seed} --level 5 --evidence ${evidence}`);
      await expectFit(tab, `q${seed}`);
      // The board is at its fullest when all the lies are confessed.
      await tab.send("walkthrough");
      await tab.send((await tab.last.getByText(/^confront/).allTextContents()).join("; "));
      await expect(tab.page.locator("#status")).toContainText("one try at the thief");
      await expectFit(tab, `q${seed} at its end`, seed % 5 === 0);
    }
  });
}

test("the other boards fit, and so do the buttons of a pencilled table", async ({ tab }) => {
  const mines = responses([...TO_THE_MINES, "walkthrough"]).at(-1)?.text ?? "";
  const scenes = [
    ["play key --seed 7", "search"],
    ["play mirror --seed 7 --mirrors 3", "left 1", "top c", "mark c3/ d4", "mark a1 empty"],
    ["play gungnir --seed 7", ...solution("gungnir --seed 7").slice(0, 4)],
    TO_THE_MINES.slice(0, 4),
    [...TO_THE_MINES.slice(4), "open e5"],
    [...TO_THE_MINES, ...(mines.match(/^open .*/gm) ?? []), "west", "challenge", "guess e"],
    ["play gungnir --seed 7", ...solution("gungnir --seed 7").slice(0, -1)],
    ["play train --seed 7", ...solution("train --seed 7").slice(0, -1), "map"],
    ["play train --seed 7 --case full", "yes", "timetable"],
    [...solution("train --seed 7 --case full").slice(1, -1), "timetable"],
    ["map"],
    ["play inquest --seed q8 --level 5", "mark s21 false", "mark ebbing 12.00 sleeper"],
    ["mark s1 true", "mark lark 10.30 not diner", "mark voss suspect", "note watch the nun"],
  ];
  const seen = new Set<string | null>();
  await tab.open();
  for (const commands of scenes) {
    await tab.send(...commands);
    await expectFit(tab, commands[0] ?? "");
    seen.add(await tab.page.getByRole("grid").getAttribute("aria-label"));
  }
  expect([...seen].join()).toBe("Map,The box,Sliding lock,Number pad,Minefield,Alphabet,Timetable");
});

for (const viewport of SMALL) {
  test.describe(`${viewport.width} by ${viewport.height}`, () => {
    test.use({ viewport });

    test("each step of the guided case is in view, and so is a new fact", async ({ tab }) => {
      await tab.open();
      for (const command of ["tutorial", "confront s1", "confront s4", "confront s12"]) {
        await tab.send(command);
        await expectReadable(tab.last.locator(".status", { hasText: /confront|accuse/ }));
      }
      const deal = "inquest --seed q8 --level 5";
      await tab.send(`play ${deal}`, solution(deal)[0] ?? "");
      await expectReadable(tab.last.getByText(/^In amends/));
      await expect(tab.button("Story")).toHaveClass("beckons");
      await tab.tap(tab.button("Story"));
      await expectReadable(tab.last.getByText(/was really in the/));
    });

    test("a guide has text in view, hides no board and shows that it has more", async ({ tab }) => {
      const guide = tab.page.locator("#guide");
      const expectGuide = async (end: string) => {
        const [text, board] = [tab.page.locator("#guide-text"), tab.page.locator("#board")];
        const [above, below] = [await text.boundingBox(), await board.boundingBox()];
        expect(above?.height).toBeGreaterThan(70);
        expect((above?.y ?? 0) + (above?.height ?? 0)).toBeLessThanOrEqual(below?.y ?? 0);
        await expect(tab.button("Got it")).toBeInViewport({ ratio: 1 });
        const hasMore = await text.evaluate((it) => it.scrollHeight > it.clientHeight + 2);
        await expect(text).toHaveCSS("mask-image", hasMore ? /gradient/ : "none");
        await expect(guide).toContainText(end);
      };
      await tab.open("#mirror?seed=7");
      await expectReadable(tab.last.getByText(/^How many mirrors/));
      await tab.tap(tab.button("2"));
      await expectGuide("A slant that you have noted must be right");
      await tab.send(...TO_THE_MINES);
      await expectGuide("switch Flag on");
      await expect(tab.button(/^Flag/)).toBeInViewport({ ratio: 1 });
      await tab.send("play inquest --seed q8 --level 5");
      await expectGuide("Tap a name to accuse");
    });
  });
}
