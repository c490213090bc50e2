import { readFileSync } from "node:fs";
import { prose } from "./native.ts";
import { ADDRESS, expect, test } from "./tab.ts";

const GOOD = {
  "key?seed=7": "key --seed 7",
  "mirror?mirrors=3&seed=%C3%A9t%C3%A9": "mirror --mirrors 3 --seed été",
  "Train?seed=it's&case=full": "train --seed it's --case full",
  "key?seed=--a+b": "key --seed=--a+b",
  "key?seed=7.": "key --seed 7",
  "key?seed=teapot).%E2%80%9D": "key --seed teapot",
  "train?seed=7&case=short!": "train --seed 7 --case short",
  "key?seed=7.&": "key --seed 7.",
  "key?seed=7&utm_source=a%20b&fbclid=X": "key --seed 7",
  "key?seed=7?gclid=X,": "key --seed 7",
};

for (const [fragment, deal] of Object.entries(GOOD)) {
  test(`#${fragment} deals its game, and so does the link offered`, async ({ tab, another }) => {
    const opening = prose([`play ${deal}`])[0];
    await tab.open(`#${fragment}`);
    expect(await tab.answers()).toEqual([opening]);
    await tab.send("seed");
    const link = await tab.last.getByRole("link").getAttribute("href");
    const friend = await (await another()).open("", link ?? "");
    expect(await friend.answers()).toEqual([opening]);
  });
}

const BAD = {
  chess: /no game called "chess", only inquest, key, mirror/,
  again: /no game called "again"/,
  "key?seed=": /a seed is a number or one word/,
  "key?seed=%ZZ": /a seed is a number or one word/,
  "key?colour=red": /--colour is no option/,
  "mirror?mirrors=99": /takes a number from/,
  "train?case=long": /takes classic, short or full/,
  "gungnir?words=list.txt": /cannot name a file/,
  "key?seed=7;walkthrough": /like #inquest\?seed=7/,
  "key?seed=7%20then%20hint": /like #inquest\?seed=7/,
  "key?seed=7%0Ahint": /like #inquest\?seed=7/,
  "%60delete%60": /like #inquest\?seed=7/,
  [`key?seed=${"7".repeat(5000)}`]: /like #inquest\?seed=7/,
};

test("a bad link says what is wrong, and leaves the game alone", async ({ tab }) => {
  await tab.open("#mirror?seed=7");
  for (const [index, [fragment, why]] of Object.entries(BAD).entries()) {
    await tab.page.goto(`${ADDRESS}#${fragment}`);
    await expect(tab.page.locator(".turn")).toHaveCount(index + 2);
    expect(await tab.answer()).toMatch(/^That link deals no game\./);
    expect(await tab.answer()).toMatch(why);
    await expect(tab.page).toHaveTitle("The Mirror Box");
  }
});

test("a bad link in a new tab leads to the list of games", async ({ tab }) => {
  await tab.open("#chess");
  await expect(tab.last).toContainText("That link deals no game");
  await tab.tap(tab.button("All games"));
  await expect(tab.button(/^The Inquest Not played/)).toBeVisible();
});

test("markup stays text, whether typed, loaded or linked", async ({ tab }) => {
  const markup = "<img/src=x><b>bold</b>";
  await tab.open(`#key?seed=${encodeURIComponent(markup)}`);
  await expect(tab.last).toContainText("That link deals no game");
  await tab.send("play key --seed 7", markup);
  await expect(tab.last.locator(".command")).toHaveText(markup);
  await tab.send(`help ${markup}`);
  await expect(tab.last.locator(".error")).toContainText(markup);

  const save = readFileSync(await tab.download(() => tab.menu("Save to a file")), "utf8");
  await tab.upload(`${markup}.json`, JSON.stringify({ ...JSON.parse(save), game: markup }));
  await expect(tab.last.locator(".error")).toContainText(markup);
  await tab.reload();
  await expect(tab.story).toContainText(markup);
  await expect(tab.page.locator("img, b:text-is('bold')")).toHaveCount(0);
});
