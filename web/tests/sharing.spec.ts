import { readFileSync } from "node:fs";
import { parlour, solution } from "./native.ts";
import { ADDRESS, expect, Tab, test } from "./tab.ts";

const TODAY = "2027-03-03";

test.use({ timezoneId: "Europe/Paris", permissions: ["clipboard-read", "clipboard-write"] });

test("one tap copies a daily's result, with a link that is not the sender's", async ({ tab }) => {
  await tab.page.clock.setFixedTime(`${TODAY}T12:00:00Z`);
  await tab.open("?from=me", ADDRESS);
  const moves = solution(`inquest --seed ${TODAY} --evidence doors`);
  await tab.send("daily inquest", ...moves, "play key");
  await tab.tap(tab.button("All games"));
  await tab.tap(tab.button(/^The Inquest Won.*Share$/));
  const link = `parlour.html#inquest?seed=${TODAY}&level=2&evidence=doors`;
  await expect(tab.page.locator("#spoken")).toContainText(`Link: ${link}`);
  await expect(tab.last).toContainText("Copied.");
  await expect(tab.last.getByRole("link")).toHaveAttribute(
    "href",
    `${ADDRESS}#${link.split("#")[1]}`,
  );
  const copied = await tab.page.evaluate(() => navigator.clipboard.readText());
  expect(copied.split("\n")).toEqual([
    `The Inquest (parlour daily, ${TODAY})`,
    "Level 2 🟩🟩🟩",
    expect.stringMatching(/^Won, .*unaided\.$/),
    link,
    expect.stringContaining("needs a copy of this page"),
  ]);
});

test("the share sheet is a second choice, and to close it costs nothing", async ({
  tab,
  context,
}) => {
  await context.addInitScript(`navigator.share = async ({ text }) => {
    window.sheet = text;
    throw new DOMException("Share canceled", "AbortError");
  }`);
  await tab.open("#inquest?seed=7");
  const [lie] = solution("inquest --seed 7");
  const truth = await tab.page
    .locator('.tile[data-name^="S"]:has(.face:has-text("alone"))')
    .evaluateAll(
      (all, lie) => all.map((it) => `confront ${it.dataset.name}`).find((it) => it !== lie),
      lie,
    );
  await tab.send(...Array(3).fill(truth));
  await tab.tap(tab.button("share"));
  await expect(tab.last).toContainText("Copied.");
  await tab.tap(tab.button("Send to…"));
  expect(await tab.page.evaluate("sheet")).toMatch(/❌\nLost.*\nparlour.html#inquest\?seed=7/);
  await tab.page.evaluate(() => navigator.clipboard.writeText(""));
  await tab.tap(tab.button("Copy again"));
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toBe(await tab.page.evaluate("sheet"));
});

test("the signs of a result differ in shape", async ({ tab }) => {
  const [first = "", ...rest] = solution("inquest --seed 7");
  await tab.open("#inquest?seed=7");
  await tab.send("confront s3", first, "hint", ...rest, "share");
  await expect(tab.last).toContainText("Level 2 🔶🔵🟩");
});

test("a backup takes a streak to a fresh profile, to the terminal and back", async ({
  tab,
  browser,
}) => {
  const play = async (at: Tab, date: string) => {
    await at.page.clock.setFixedTime(`${date}T12:00:00Z`);
    await at.send("daily key", ...solution(`key --seed ${date}`));
  };
  const moves = solution("gungnir --seed 7");
  await tab.open();
  await play(tab, "2027-03-01");
  await play(tab, "2027-03-02");
  await tab.send("play gungnir --seed 7", ...moves.slice(0, 3), "save quest");
  const first = await tab.download(() => tab.menu("Back up everything"));

  const profile = await browser.newContext({ timezoneId: "Europe/Paris" });
  const fresh = await new Tab(await profile.newPage()).open();
  await fresh.upload("backup.json", readFileSync(first));
  await expect(fresh.last).toContainText("Merged 2 results, 1 save and 1 unfinished game");
  await play(fresh, TODAY);
  await expect(fresh.last).toContainText("Streak: 3 days.");
  await fresh.send("resume gungnir", ...moves.slice(3), "share");
  expect(await fresh.answer()).toMatch(/Won, .*unaided/);
  const second = await fresh.download(() => fresh.menu("Back up everything"));
  await profile.close();

  const third = test.info().outputPath("third.json");
  expect(parlour(["merge", second])).toContain("Merged 4 results");
  expect(parlour(["daily"])).toMatch(/key .*(Streak: 3 days|best 3)/);
  parlour(["backup", third]);
  await tab.page.clock.setFixedTime(`${TODAY}T18:00:00Z`);
  for (const news of ["Merged 2 results", "You already have every result"]) {
    await tab.upload("third.json", readFileSync(third));
    await expect(tab.last).toContainText(news);
  }
  await tab.send("daily");
  await expect(tab.last).toContainText("Streak in any game: 3 days.");
});
