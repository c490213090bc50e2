import { DEALS, parlour, prose, responses, solution } from "./native.ts";
import { expect, Tab, test } from "./tab.ts";

const SEEDS = ["7", "teapot", "18446744073709551615"];

for (const game of DEALS) {
  test(`${game} is won on each seed, with the native program's answers`, async ({ tab }) => {
    const detour = ["help", "xyzzy", "hint", "look", "map", "undo", "redo", "seed"];
    const games = SEEDS.map((seed) => {
      const deal = `${game} --seed ${seed}`;
      const [first = "", ...rest] = solution(deal);
      // A hint can cost time, so the game that is won begins afresh.
      return [`play ${deal}`, first, ...detour, "restart", first, ...rest];
    });
    for (const commands of games) {
      await tab.open();
      const before = (await tab.answers()).length;
      await tab.send(...commands);
      expect(responses(commands).at(-1)?.status).toBe("won");
      expect((await tab.answers()).slice(before)).toEqual(prose(commands));

      const transcript = await tab.download(() => tab.menu("Download the transcript"));
      parlour(["replay", "--check", transcript]);
    }
  });
}

test("the daily game goes by the local date, and is scored and shared", async ({ browser }) => {
  const context = await browser.newContext({ timezoneId: "Pacific/Auckland" });
  await context.clock.setFixedTime("2031-03-04T20:00:00Z");
  const tab = await new Tab(await context.newPage()).open();
  await tab.send("daily key", ...solution("key --seed 2031-03-05"));
  await tab.reload();
  await tab.send("share");
  expect(await tab.answer()).toMatch(/\(parlour daily, 2031-03-05\) Won, .*unaided/);
  await tab.send("daily");
  expect(await tab.answer()).toMatch(/key Won, .*Streak: 1 day/);
  await tab.menu("Scores");
  await expect(tab.last).toContainText("2031-03-05");
  await context.close();
});

test("a game without a seed is a new one each time", async ({ tab }) => {
  await tab.open();
  await tab.send("play key", "play key", "play key");
  const headings = await tab.page.getByRole("heading", { name: /seed \d+/ }).allTextContents();
  expect(new Set(headings).size).toBe(3);
});

test("the running head has the game and its status", async ({ tab }) => {
  await tab.open("#gungnir?seed=7");
  await expect(tab.page.getByRole("banner")).toContainText("The Quest for Gungnir");
  await expect(tab.page.getByRole("banner")).toContainText(/health \d+, treasures 0/);
});
