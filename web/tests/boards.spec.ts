import { readFileSync } from "node:fs";
import { responses, solution } from "./native.ts";
import { expect, PHONE, type Tab, test } from "./tab.ts";
import { offered, tapOut, touch } from "./taps.ts";

test.use(PHONE);

/** The button that deals each game from the first screen. */
const BUTTONS = {
  inquest: "The Inquest: Level 2",
  "inquest --level 5": "The Inquest: Level 5",
  key: "Where is my key? Play",
  "mirror --mirrors 2": "The Mirror Box: Mirrors 2",
  gungnir: "The Quest for Gungnir Play",
  train: "Night Train Play",
  "train --case short": "Night Train: Case short",
  "train --case full": "Night Train: Case full",
};

/** The most taps that a kind of move may take. */
const MOST_TAPS: [RegExp, number][] = [
  [/^(shine|open|slide|mark [A-F]\d|guess [a-z]$|guess [A-F]\d)/, 1],
  [/^(north|south|east|west|forward|back|up|down)$/, 1],
  [/^(confront|accuse)/, 2],
];

const TO_THE_MINES =
  "play gungnir --seed 7; east; south; challenge; guess 13; south; challenge".split("; ");

async function expectWhole(tab: Tab): Promise<void> {
  const { name, isWhole, smallest } = await tab.page.locator("#board").evaluate((area) => {
    const boxes = [...area.querySelectorAll("[data-name]")]
      .filter((it) => it.role === "gridcell" || document.body.dataset.look === "table")
      .map((it) => it.getBoundingClientRect());
    const { top, bottom } = area.getBoundingClientRect();
    const isIn = (it: DOMRect) =>
      it.left >= 0 && it.right <= innerWidth + 0.5 && it.top >= top && it.bottom <= bottom + 0.5;
    return {
      name: area.querySelector(".grid")?.ariaLabel ?? "",
      isWhole: boxes.every(isIn) && bottom <= innerHeight,
      smallest: Math.round(Math.min(...boxes.flatMap((it) => [it.width, it.height]))),
    };
  });
  expect(isWhole, `${name} is whole`).toBe(true);
  expect(smallest, name).toBeGreaterThanOrEqual(["Minefield", "Alphabet"].includes(name) ? 30 : 40);
}

for (const [game, button] of Object.entries(BUTTONS)) {
  test(`${game} is won by few taps, on a board that fits`, async ({ tab, context }) => {
    await context.addInitScript("crypto.getRandomValues = (numbers) => numbers.fill(7n)");
    const moves = offered(`${game} --seed 7`);
    const answers = responses([`play ${game} --seed 7`, ...moves]);
    await tab.open();
    await tab.tap(tab.button(button));
    for (const [turn, move] of moves.entries()) {
      await tab.closeGuide();
      const boards = answers[turn]?.boards ?? [];
      const isDeskWork = /^(confront|accuse)/.test(move);
      const wanted = isDeskWork ? "Show timetable" : "Show map";
      if (await tab.button(wanted).isVisible()) await tab.tap(tab.button(wanted));
      await tab.closeGuide();
      await expectWhole(tab);
      const before = tab.taps;
      await touch(tab, move, boards);
      const most = MOST_TAPS.find(([kind]) => kind.test(move))?.[1] ?? 4;
      // A door that is barred is not on the map.
      const isOffTheBoard = game.startsWith("train") && most === 1;
      expect(tab.taps - before, move).toBeLessThanOrEqual(isOffTheBoard ? 2 : most);
    }
    await expect(tab.last.getByText(/^You won/)).toBeInViewport();
    // Its keyboard would cover half of the page.
    await expect(tab.line).not.toBeFocused();
    await tapOut(tab, "share");
    await expect(tab.last).toContainText("unaided");
    await expect(tab.story).not.toContainText("parlour play");
    await expect(tab.commands.filter({ hasText: "--" })).toHaveCount(0);
  });
}

test("a cell of the box goes through its marks, and Guess says what it lacks", async ({ tab }) => {
  await tab.open("#mirror?seed=7&mirrors=2");
  const guess = tab.button(/^Guess/);
  await expect(guess).toHaveText("Guess: first mark 2 cells");
  for (const state of [
    "marked",
    "marked slash",
    "marked backslash",
    "marked empty",
    "no mark",
    "marked",
  ]) {
    await tab.tap(tab.tile("C5"));
    await expect(tab.tile("C5")).toHaveAccessibleName(`C5, ${state}`);
  }
  await expect(guess).toHaveText("Guess: first mark 1 more");
  await expect(guess).toBeDisabled();
  await tab.tap(tab.tile("left 3"));
  const ends = tab.page.locator(".tile .strong");
  await expect(ends).toHaveText([/^[1-6A-F] 1$/, /^[1-6A-F] 1$/]);
  const colours = await ends.evaluateAll((all) => all.map((it) => getComputedStyle(it).background));
  expect(new Set(colours).size).toBe(1);
  await expect(tab.story.getByRole("img")).toHaveCount(0);

  const paths = tab.page.locator('.tile[data-name$="3"]:not([data-name*=" "]) > i');
  await expect(paths).toHaveCount(0);
  await tab.send(...solution("mirror --seed 7 --mirrors 2"));
  expect(await paths.count()).toBeGreaterThan(1);
});

test("the trials that lie off the shortest way take one tap a move too", async ({ tab }) => {
  const played = [...TO_THE_MINES];
  await tab.open();
  await tab.send(...played);
  const tapThrough = async (tiles: string[], verb: string) => {
    await tab.closeGuide();
    await expectWhole(tab);
    for (const name of tiles) {
      if (!(await tab.tile(name).evaluate((it) => it.matches(".live")))) continue;
      await tab.tap(tab.tile(name));
      await expect(tab.commands.last()).toHaveText(`${verb} ${name}`, { ignoreCase: true });
      played.push(`${verb} ${name}`);
    }
    await expect(tab.last).toContainText("is yours");
  };
  const walkthrough = () => responses([...played, "walkthrough"]).at(-1)?.text ?? "";
  await tapThrough(walkthrough().match(/\b[A-J]\d+/g) ?? [], "open");
  for (const command of ["west", "challenge"]) {
    await touch(tab, command, responses(played).at(-1)?.boards ?? []);
    played.push(command);
  }
  const word = /guess ([a-z]+)/.exec(walkthrough())?.[1] ?? "";
  await tapThrough([...new Set(word.toUpperCase())], "guess");
});

test("a mine is flagged by the switch, a long press or a right click", async ({ tab, page }) => {
  await tab.open();
  await tab.send(...TO_THE_MINES);
  await tab.closeGuide();
  const before = await tab.commands.count();
  await tab.tap(tab.button(/^Flag/));
  await tab.tap(tab.tile("A1"));
  await tab.tap(tab.button(/^Flag/));
  await tab.tile("C1").click({ button: "right" });
  await expect(tab.tile("C1")).toHaveAccessibleName("C1, flagged");

  const { x, y } = (await tab.tile("E1").boundingBox()) ?? { x: 0, y: 0 };
  const screen = await page.context().newCDPSession(page);
  const touchPoints = [{ x: x + 9, y: y + 9 }];
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await expect(tab.tile("E1")).toHaveAccessibleName("E1, flagged");
  await page.waitForTimeout(900);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await tab.tap(tab.tile("J10"));
  const played = (await tab.commands.allTextContents()).slice(before);
  expect(played).toEqual(["flag A1", "flag C1", "flag E1", "open J10"]);
});

test("the timetable reads a square out, takes the pencil and lights a hint", async ({ tab }) => {
  await tab.open("#inquest?seed=7");
  await tab.closeGuide();
  const reading = tab.page.locator("#reading");
  const { boards } = responses(["play inquest --seed 7"])[0] ?? { boards: [] };
  const offers = boards.flatMap((it) => it.rows.flat()).flatMap((tile) => tile.offers);
  for (const kind of [/^mark s\d+ false/, /^mark \w+ suspect/, /^mark \w+ \d+\.\d+ /]) {
    const [mark, before] = [offers.find((it) => kind.test(it.command ?? ""))?.command, tab.taps];
    await touch(tab, mark ?? "", boards);
    expect(tab.taps - before).toBe(2);
    await expect(tab.last).toContainText("You pencil it in");
  }
  await tab.tap(tab.tile("S5"));
  await expect(reading).toHaveText(/^S5 .+ claims to have been in the .+ at \d+\.\d\d/);
  await tab.tap(tab.page.getByRole("rowheader", { name: /time of the theft/ }));
  await expect(reading).toContainText(/Saloon: .*Sleeping car: |Sleeping car: .*Saloon: /s);

  await tab.tap(tab.button("Hint"));
  await expect(tab.page.locator(".lit")).toHaveRole("rowheader");
  await tab.tap(tab.button("Hint"));
  const cited = (await tab.last.locator(".numbered").allTextContents()).map(
    (it) => it.split(" ")[0],
  );
  const lit = (await tab.page.locator(".lit .spoken, .note.lit").allTextContents()).join(" ");
  expect(cited.length).toBeGreaterThan(2);
  expect(lit.match(/[SF]\d+/g)).toEqual(expect.arrayContaining(cited));
});

test("a car of a square is crossed out, chosen and rubbed out", async ({ tab }) => {
  await tab.open("#inquest?seed=7");
  await tab.closeGuide();
  const square = tab.tile("Lark 11.45");
  await tab.tap(square);
  for (const [button, marks] of [
    ["× saloon", ["×"]],
    ["× diner", ["×", "×"]],
    ["○ saloon", ["×", "○"]],
    ["Rub out “saloon”", ["×"]],
  ] as const) {
    await tab.tap(tab.button(button));
    await expect(square.locator(".text")).toHaveText([...marks]);
  }
});

test("whatever a game puts on its board stays text", async ({ tab, page, context }) => {
  const markup = "<img src=x><b>bold</b>";
  // The shell's answer is edited on its way to the script, as if an author's game had given it.
  await context.addInitScript((markup) => {
    const parse = JSON.parse;
    const isText = (key: string) => ["text", "tag", "description", "label"].includes(key);
    JSON.parse = (json) => parse(json, (key, value) => (isText(key) ? markup : value));
  }, markup);
  await tab.open("#inquest?seed=7");
  await tab.closeGuide();
  await tab.tile("S1").dispatchEvent("click");
  for (const part of [".caption", ".grid", "#reading", "#taps"]) {
    await expect(page.locator(part)).toContainText(markup);
  }
  await expect(page.locator("img, b:text-is('bold')")).toHaveCount(0);
  const sources = ["board", "tile", "controls", "home", "story"].map((name) => `src/${name}.ts`);
  for (const source of sources) expect(readFileSync(source, "utf8")).not.toMatch(/innerHTML/);
});
