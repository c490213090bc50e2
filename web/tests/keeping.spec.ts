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
  expect(await tab.page.evaluate(() => sessionStorage.getItem("parlour/tab"))).toBeNull();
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
  await expect(tab.last.locator("dt")).toHaveText(["autosave-gungnir"]);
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

for (const hasLocks of [true, false]) {
  test.describe(hasLocks ? "with locks" : "without locks", () => {
    test.beforeEach(async ({ context }) => {
      if (!hasLocks) await context.addInitScript("delete Navigator.prototype.locks");
    });

    test("two tabs with two deals keep both", async ({ tab, another }) => {
      const [ours, theirs] = [solution(DEAL).slice(0, 4), solution("gungnir --seed 8").slice(0, 4)];
      await tab.open(LINK);
      const other = await (await another()).open("#gungnir?seed=8");
      for (const turn of ours.keys()) {
        await other.send(theirs[turn] ?? "");
        await tab.send(ours[turn] ?? "");
      }
      await Promise.all([tab.reload(), other.reload()]);
      await expectAt(tab, DEAL, ours);
      await expectAt(other, "gungnir --seed 8", theirs);
      await tab.send("saves");
      await expect(tab.last).toContainText("(seed 7), at turn 4");
      await expect(tab.last).toContainText("(seed 8), at turn 4");
    });

    test("two tabs with one game each keep their own line of play", async ({ tab, another }) => {
      const moves = solution(DEAL);
      await tab.open(LINK);
      await tab.send(...moves.slice(0, 2));
      const other = await (await another()).open();
      await other.send("resume", ...moves.slice(2, 6));
      await tab.reload();
      await expectAt(tab, DEAL, moves.slice(0, 2));
      await tab.send(moves[2] ?? "", "saves");
      await expect(tab.last).toContainText("at turn 3");
      await expect(tab.last).toContainText("at turn 6");
      await other.send(...moves.slice(6), "share");
      expect(await other.answer()).toMatch(/Won, .*helped/);
    });

    for (const fate of ["stays open", "is closed", "is reloaded", "is left and returned to"]) {
      test(`going on in a new tab is no help if the old one ${fate}`, async ({ tab, another }) => {
        const moves = solution(DEAL);
        await tab.open(LINK);
        await tab.send(...moves.slice(0, 2));
        const other = await (await another()).open(LINK);
        await expect(other.last).toContainText("Resumed");
        if (fate === "is closed") await tab.page.close();
        await other.send(...moves.slice(2, 5));
        if (fate === "is reloaded") await tab.reload();
        if (fate === "is left and returned to") await leaveAndReturn(tab);
        if (fate.startsWith("is ") && fate !== "is closed") {
          await expect(tab.last).toContainText("gone on in another window");
          await tab.page.getByRole("button", { name: /^resume autosave/ }).click();
          await expectAt(tab, DEAL, moves.slice(0, 5));
        }
        await other.reload();
        await other.send(...moves.slice(5), "share");
        expect(await other.answer()).toMatch(/Won, .*unaided/);
        await other.send("saves");
        await expect(other.last.locator("dt")).toHaveCount(1);
      });
    }

    for (const scout of ["old", "new"]) {
      test(`a move in the ${scout} tab marks a win in the other`, async ({ tab, another }) => {
        const moves = solution(DEAL);
        await tab.open(LINK);
        await tab.send(...moves.slice(0, 2));
        const other = await (await another()).open(LINK);
        await leaveAndReturn(tab);
        const [first, second] = scout === "old" ? [tab, other] : [other, tab];
        await first.send(moves[2] ?? "");
        await second.send(...moves.slice(2), "share");
        expect(await second.answer()).toMatch(/Won, .*a second copy/);
      });
    }
  });
}

test("one tab cannot delete the autosave that another has open", async ({ tab, another }) => {
  await tab.open(LINK);
  await tab.send(...solution(DEAL).slice(0, 2));
  const other = await (await another()).open();
  await other.send("delete autosave-gungnir");
  await expect(other.last).toContainText("open in another window");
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
