import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { DEALS, parlour, solution } from "./native.ts";
import { expect, test } from "./tab.ts";

for (const game of DEALS) {
  test(`a save of ${game} goes to the terminal and comes back`, async ({ tab }) => {
    const moves = solution(`${game} --seed 7`);
    const [half, back] = [moves.length >> 1, test.info().outputPath("back.json")];
    await tab.open();
    await tab.send(`play ${game} --seed 7`, ...moves.slice(0, half));
    const file = await tab.download(() => tab.menu("Save to a file"));
    parlour(["resume", file], [...moves.slice(half, -1), `save ${back}`]);
    await tab.upload("back.json", readFileSync(back));
    await tab.send(...moves.slice(-1));
    await expect(tab.last).toContainText("You won");
  });
}

test("the saves of release 1.0 open as they do at a terminal", async ({ tab }) => {
  const folder = resolve(import.meta.dirname, "../../saves/v1");
  const names = readdirSync(folder).filter((name) => name.endsWith(".json"));
  expect(names.length).toBeGreaterThan(0);
  await tab.open();
  for (const name of names) {
    await tab.upload(name, readFileSync(resolve(folder, name)));
    await tab.expectAsAfter([`load ${resolve(folder, name)}`, "look"]);
  }
});

test("a file that is no save is refused, and the game goes on", async ({ tab }) => {
  await tab.open("#key?seed=7");
  await tab.upload("cut; play mirror.json", '{"format": "parlour-save", "version": 1, "ga');
  await expect(tab.last.locator(".error")).toContainText("Cannot load cut--play-mirror.json");
  await tab.upload("photo.png", Buffer.from([0x89, 0x50, 0, 0xff]));
  await expect(tab.last).toContainText("photo.png: line 1 is not UTF-8 text");
  await tab.send("load elsewhere.json");
  await expect(tab.last).toContainText("Open a file");
  await tab.send(...solution("key --seed 7"));
  await expect(tab.last).toContainText("You won");
});

test("a word list is known by its own name, has a button and outlasts a reload", async ({
  tab,
}) => {
  await tab.open();
  await tab.upload("week 3.txt", Buffer.from("\ufeffbadger\r\notter\r\n", "utf16le"));
  await expect(tab.last).toContainText("week 3.txt is a word list");
  await tab.tap(tab.button("Play The Quest for Gungnir with these words"));
  await expect(tab.story).not.toContainText("--");
  await tab.reload();
  await tab.send('play gungnir --words "Week 3.txt"', "play gungnir --words week-3.txt");
  await expect(tab.story.locator(".error")).toHaveCount(0);
  const save = await tab.download(() => tab.send("save mine.json"));
  expect(readFileSync(save, "utf8")).toMatch(/badger otter|otter badger/);
});

test("a file that is not UTF-8 is refused with its line", async ({ tab }) => {
  const mixed = Buffer.concat([Buffer.from("château\n"), Buffer.from("éclair\n", "latin1")]);
  await tab.open();
  await tab.upload("mixed.txt", mixed);
  await expect(tab.last.locator(".error")).toContainText("line 2 is not UTF-8 text");
});

test("a word processor's file is told to be saved as plain text", async ({ tab }) => {
  await tab.open();
  for (const [name, start] of Object.entries({ "a.docx": "PK\x03\x04", "a.rtf": "{\\rtf1" })) {
    await tab.upload(name, `${start}\nbadger\n`);
    await expect(tab.last.locator(".error")).toContainText("not plain text. Save it as");
  }
});

test("a download replaces nothing, so it has no backup and nothing is in its way", async ({
  tab,
}) => {
  await tab.open("#key?seed=5");
  await tab.upload("key-5.json", '{"format": "parlour-save", "version": 1, "ga');
  for (let time = 0; time < 2; time++) await tab.download(() => tab.menu("Save to a file"));
  await expect(tab.story).not.toContainText(/backup|overwrite/);
  await tab.send("help shell", "scores");
  await expect(tab.story).not.toContainText("terminal");
});

test("a transcript passes its check after a reload, a load and a quit", async ({ tab }) => {
  const moves = solution("gungnir --seed 7");
  await tab.open();
  await tab.send("help", "play key", "quit", "look", "play gungnir --seed 7", ...moves.slice(0, 3));
  await tab.reload();
  await tab.send("save", ...moves.slice(3, 6), "load", "exit", "scores", ...moves.slice(3));
  const file = await tab.download(() => tab.menu("Download the transcript"));
  parlour(["replay", "--check", file]);
  expect(readFileSync(file, "utf8")).toMatch(/^> help\n.*> play key --seed \d+\n.*You won/s);
});

test("`record` makes a transcript of its own", async ({ tab }) => {
  await tab.open("#key?seed=7");
  await tab.send("record part.txt", "search");
  const file = await tab.download(() => tab.send("record off"));
  parlour(["replay", "--check", file]);
  expect(readFileSync(file, "utf8")).toMatch(/^# state: .*\n> search\n/);
});
