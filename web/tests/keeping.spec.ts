import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { parlour, solution } from "./native.ts";
import { expect, FILE, type Tab, test } from "./tab.ts";

const DEAL = "gungnir --seed 7";
const LINK = "#gungnir?seed=7";

/** The tab shows what the native program does after these moves. */
async function expectAt(tab: Tab, deal: string, moves: string[]): Promise<void> {
  await tab.expectAsAfter([`play ${deal}`, ...moves, "look"]);
}

/** The events of the back/forward cache, which a browser under test does not use. */
async function leaveAndReturn(tab: Tab): Promise<void> {
  await tab.page.evaluate(() => {
    for (const name of ["pagehide", "pageshow"]) {
      dispatchEvent(new PageTransitionEvent(name, { persisted: true }));
    }
  });
  await tab.settle();
}

test("a reload goes on where it was, with its text, and the win is unaided", async ({ tab }) => {
  const moves = solution(DEAL);
  await tab.open(LINK);
  await tab.send(...moves.slice(0, 5));
  const before = await tab.answers();
  await tab.reload();
  expect((await tab.answers()).slice(0, -1)).toEqual(before);
  await expectAt(tab, DEAL, moves.slice(0, 5));
  await tab.send(...moves.slice(5), "share");
  expect(await tab.answer()).toMatch(/Won, .*unaided/);
  await tab.send("saves");
  await expect(tab.last.locator("dt")).toHaveCount(0);
});

test("a reload keeps a game that was only just loaded", async ({ tab }) => {
  const moves = solution(DEAL).slice(0, 3);
  await tab.open(LINK);
  await tab.send(...moves, "save here", "play key", "load here");
  await tab.reload();
  await expectAt(tab, DEAL, moves);
});

test("a later visit offers the unfinished game, and recalls lines", async ({ tab, another }) => {
  const moves = solution(DEAL).slice(0, 3);
  await tab.open(LINK);
  await tab.send(...moves);
  await tab.page.close();
  const later = await (await another()).open();
  await later.line.press("ArrowUp");
  await expect(later.line).toHaveValue(moves.at(-1) ?? "");
  await later.line.press("Escape");
  await later.tap(later.button(/Seed 7, at turn 3/));
  await expectAt(later, DEAL, moves);
});

test("two tabs with two deals keep both", async ({ tab, another }) => {
  const [ours, theirs] = [solution(DEAL).slice(0, 4), solution("gungnir --seed 8").slice(0, 4)];
  await tab.open(LINK);
  await tab.send(ours[0] ?? "");
  const other = await (await another()).open("#gungnir?seed=8");
  await other.send(...theirs);
  await tab.send(...ours.slice(1));
  await Promise.all([tab.reload(), other.reload()]);
  await expectAt(tab, DEAL, ours);
  await expectAt(other, "gungnir --seed 8", theirs);
  await tab.send("saves");
  await expect(tab.last.locator("dt")).toHaveText(["gungnir --seed 7", "gungnir --seed 8"]);
});

const RETURNS: Record<string, (tab: Tab) => Promise<void>> = {
  "is reloaded": (tab) => tab.reload(),
  "is left and returned to": leaveAndReturn,
  "is given a move": (tab) => tab.send("west"),
  "comes back from the first screen": async (tab) => {
    await tab.page.goBack();
    await tab.tap(tab.button("Back to The Quest for Gungnir"));
  },
};

for (const [fate, comeBack] of Object.entries(RETURNS)) {
  test(`a tab that is behind catches up when it ${fate}`, async ({ tab, another }) => {
    const moves = solution(DEAL);
    await tab.open(LINK);
    await tab.send(...moves.slice(0, 2));
    const other = await (await another()).open(LINK);
    await expect(other.last).toContainText("Resumed");
    await other.send(...moves.slice(2, 5));
    await expect
      .poll(() => tab.page.evaluate(() => localStorage["parlour/saves/autosave-gungnir"]))
      .toContain('"cursor": 5');
    await comeBack(tab);
    await expect(tab.last).toContainText("gone on elsewhere");
    await expectAt(tab, DEAL, moves.slice(0, 5));
    await tab.send(...moves.slice(5), "share");
    expect(await tab.answer()).toMatch(/Won, .*unaided/);
    parlour(["replay", "--check", await tab.download(() => tab.menu("Download the transcript"))]);
  });
}

test("the list of saves leads back to a game or a save with no help", async ({ tab, another }) => {
  const moves = solution(DEAL);
  await tab.open(LINK);
  await tab.send(...moves.slice(0, 2), "save tea");
  const later = await (await another()).open();
  for (const way of [`resume ${DEAL}`, "load tea"]) {
    await later.send("play key", "saves");
    await later.tap(later.page.getByRole("button", { name: way, exact: true }).last());
    await expectAt(later, DEAL, moves.slice(0, 2));
  }
  await later.send(...moves.slice(2), "share");
  expect(await later.answer()).toMatch(/Won, .*unaided/);
});

test("full storage gets one warning, and play goes on", async ({ tab }) => {
  const moves = solution(DEAL);
  await tab.open();
  await tab.fillStorage();
  await tab.send("help", `play ${DEAL}`, ...moves.slice(0, 6));
  await expect(tab.story.getByText(/^Warning/)).toHaveText([/its storage is full/]);
  await tab.reload();
  await expectAt(tab, DEAL, moves.slice(0, 6));
  await tab.page.evaluate(() => localStorage.clear());
  await tab.send(moves[6] ?? "");
  await expect(tab.last).toContainText("Autosaving works again.");
});

test("blocked storage gets one warning, and the game can be won", async ({ tab, context }) => {
  await context.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await tab.open();
  await tab.send("help", `play ${DEAL}`, ...solution(DEAL));
  await expect(tab.last).toContainText("You won");
  await expect(tab.story.getByText(/^Warning/)).toHaveText([/its storage is blocked/]);
  expect(await tab.download(() => tab.menu("Save to a file"))).toMatch(/gungnir-7\.json$/);
  await tab.send("play key --seed 7", "h", "play key --seed 8", "h");
  const backup = await tab.download(() => tab.menu("Back up everything"));
  const merged = parlour(["merge", backup]);
  expect(merged).toContain("Merged 1 result, 0 saves and 2 unfinished games");
});

test("a tab that is never closed keeps its own storage small", async ({ tab }) => {
  await tab.open("#key?seed=7");
  for (let round = 0; round < 4; round++) await tab.send("help shell; ".repeat(100), "h");
  await tab.send(...Array(40).fill("look"));
  expect(await tab.stored("sessionStorage")).toBeLessThan(500_000);
  await tab.reload();
  await tab.send("h");
  const file = await tab.download(() => tab.menu("Download the transcript"));
  parlour(["replay", "--check", file]);
  expect(readFileSync(file, "utf8")).toMatch(/^# Earlier play.*Elapsed time: 5/s);
});

test("damaged storage does not keep the page from opening", async ({ tab }) => {
  await tab.open(LINK);
  await tab.page.evaluate(() => {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage)) storage.setItem(key, '{"cut');
    }
  });
  await tab.reload();
  await expect(tab.page.locator("#home")).toContainText("Any time");
  await tab.send("resume");
  await expect(tab.last).toContainText("Cannot load autosave-gungnir");
  await tab.page.evaluate(() => localStorage.setItem("parlour/scores", '1\n{"cut'));
  await tab.send("play key --seed 2", "s", "scores");
  await expect(tab.story).toContainText("The score book was damaged, and is set aside");
  await expect(tab.last).toContainText("Played 1, won 1.");
});

test("from a static host, the page is all that is asked for", async ({ tab }) => {
  const asked: (string | undefined)[] = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html").end(readFileSync(FILE));
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/parlour.html`;
    await tab.open("#key?seed=7", address);
    await tab.send(...solution("key --seed 7"));
    await expect(tab.last.getByRole("link")).toHaveText(`${address}#key?seed=7`);
    expect(asked).toEqual(["/parlour.html"]);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
