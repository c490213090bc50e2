import { readFileSync } from "node:fs";
import { responses, solution } from "./native.ts";
import { expect, PHONE, type Tab, test } from "./tab.ts";
import { offered, TO_THE_MINES, tapOut, touch } from "./taps.ts";

test.use(PHONE);

/** The button that deals each game from the first screen. */
const BUTTONS = {
  inquest: "The Inquest: Level 2",
  "inquest --level 5": "The Inquest: Level 5",
  "inquest --evidence doors": "The Inquest: Evidence doors",
  "inquest --evidence counts": "The Inquest: Evidence counts",
  "inquest --evidence traces": "The Inquest: Evidence traces",
  "inquest --evidence mixed": "The Inquest: Evidence mixed",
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
  [/^confront/, 2],
  // It asks first.
  [/^accuse/, 3],
];

async function expectWhole(tab: Tab): Promise<void> {
  const { name, isWhole, smallest } = await tab.page.locator("#board").evaluate((area) => {
    const boxes = [...area.querySelectorAll("[data-name]:not(.notes)")]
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
    await expect(tab.story).not.toContainText(/parlour play|\btype\b/i);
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
  const before = TO_THE_MINES.length;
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
  const played = (await tab.played()).slice(before);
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
    expect(await tab.heard(() => touch(tab, mark ?? "", boards))).toContain("You pencil it in");
    expect(tab.taps - before).toBe(2);
  }
  // The board shows the marks, so the story is left alone.
  await expect(tab.page.locator(".turn")).toHaveCount(1);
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
    ["⊘ saloon", ["⊘"]],
    ["⊘ diner", ["⊘", "⊘"]],
    ["○ saloon", ["⊘", "○"]],
    ["Rub out saloon", ["⊘"]],
  ] as const) {
    await tab.tap(tab.button(button));
    await expect(square.locator(".text")).toHaveText([...marks]);
  }
});

test("each kind of mark has a look of its own, in any colours", async ({ tab, page }) => {
  await tab.open("#inquest?seed=7");
  await tab.send("mark s2 true", "mark s5 false", "mark lark 11.45 not saloon");
  const sign = (name: string) => tab.tile(name).locator("[data-tag] small");
  await expect(sign("S2")).toHaveText("=");
  await expect(sign("S5")).toHaveText("?");
  await expect(tab.tile("Lark 11.45").getByText("⊘", { exact: true })).toBeVisible();
  await expect(tab.tile("Lark 11.00").getByText("×", { exact: true })).toBeVisible();
  await expect(tab.tile("Lark 11.00")).toHaveAccessibleName(/Not in the sleeping car \(F1\)/);

  await tab.send(...solution("inquest --seed 7").slice(0, -1));
  const besideLies = page.locator(".tile.false [data-text]");
  expect(await besideLies.count()).toBeGreaterThan(2);
  for (const label of await besideLies.all()) {
    await expect(label).toHaveCSS("text-decoration-line", "none");
  }
});

test("the notes under a table are read out by a tap", async ({ tab, page }) => {
  await tab.open("#inquest?seed=7");
  await tab.tap(tab.tile("Notes"));
  await expect(page.locator("#reading")).toContainText(/F\d: In fact /);
});

test("a move that can lose at once says so, and asks", async ({ tab, page }) => {
  const reading = page.locator("#reading");
  const moves = solution("inquest --seed 7");
  await tab.open("#inquest?seed=7");
  await tab.send("confront s3", "confront s3");
  await tab.tap(tab.tile("S3"));
  await tab.tap(tab.button("Confront S3"));
  await expect(reading).toContainText("One more mistake loses");
  await tab.tap(tab.button("No"));

  await tab.send(...moves.slice(0, -1));
  await tab.tap(tab.tile("Lark"));
  const warning = await tab.heard(() => tab.tap(tab.button("Accuse Lark")));
  expect(warning).toContain("One wrong accusation loses");
  await expect(reading).toHaveText(warning);
  await tab.tap(tab.button("No"));
  await expect(tab.commands).toHaveText(["confront s3", "confront s3", ...moves.slice(0, -1)]);

  // To give up the minefield costs 30 health.
  await tab.send(...TO_THE_MINES.slice(0, -1), ...Array(3).fill("challenge; give up; yes"));
  await tab.tap(tab.button("challenge"));
  await expect(reading).toContainText("all the health you have");
});

test("Night Train has a button for no, and one for the rounds", async ({ tab }) => {
  await tab.open("#train?seed=7&case=short");
  await tab.tap(tab.button("no"));
  await expect(tab.last.locator(".error")).toHaveCount(0);
  await tab.tap(tab.button("yes"));
  await expect(tab.button("Rounds")).toBeInViewport({ ratio: 1 });
  await tab.tap(tab.button("Rounds"));
  await expect(tab.page.getByRole("grid", { name: "Timetable" })).toBeVisible();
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
  const sources = ["board", "tile", "controls", "guide", "home", "story"].map(
    (name) => `src/${name}.ts`,
  );
  for (const source of sources) expect(readFileSync(source, "utf8")).not.toMatch(/innerHTML/);
});
