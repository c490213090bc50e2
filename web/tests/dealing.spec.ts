import { parlour, prose } from "./native.ts";
import { expect, PHONE, type Tab, test } from "./tab.ts";

test.use(PHONE);

/** From now on, the worker's answer reaches the page only when `deliver` is called. */
async function holdDeals({ page }: Tab): Promise<void> {
  await page.evaluate(() => {
    const set = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage")?.set;
    Object.defineProperty(Worker.prototype, "onmessage", {
      set(take: (event: MessageEvent) => void) {
        const hold = (event: MessageEvent) => Object.assign(window, { held: { event, take } });
        set?.call(this, hold);
      },
    });
  });
}

/** Hands the page what the worker made, with an `edit` on the way. */
async function deliver(tab: Tab, edit = ""): Promise<void> {
  await tab.page.waitForFunction(() => "held" in window);
  await tab.page.evaluate(`held.take({ data: held.event.data${edit} }); delete window.held`);
  await tab.settle();
}

async function ask({ line }: Tab, command: string): Promise<void> {
  await line.fill(command);
  await line.press("Enter");
}

test("the page answers while it deals, and changes nothing until it has", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.send("search");
  const stored = () => page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  const before = await stored();
  await holdDeals(tab);
  await ask(tab, "play inquest --level 3 --evidence mixed");
  await expect(page.getByText("Dealing…")).toBeVisible();
  await tab.button("Menu").tap();
  await expect(page.locator("#menu")).toBeVisible();
  await page.keyboard.press("Escape");
  // A tap was meant for the old game, and a typed line is meant for the new.
  await tab.tile("library").dispatchEvent("click");
  await ask(tab, "look");
  expect(await stored()).toBe(before);

  // Only a game that came from the worker can open with this word.
  await deliver(tab, ".replace('It happened', 'It befell')");
  await expect(tab.story).toContainText("It befell in the");
  await expect(page.getByText("Dealing…")).toBeHidden();
  await expect(tab.commands).toHaveText(["search", /^play inquest/, "look"]);
});

test("a reload in mid-deal goes back to the game that was open", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.send("search");
  await holdDeals(tab);
  await ask(tab, "play inquest --seed 7");
  await expect(page.getByText("Dealing…")).toBeVisible();
  await tab.reload();
  await tab.expectAsAfter(["play key --seed 7", "search", "look"]);
});

for (const [name, script] of Object.entries({ with: "", without: "delete window.Worker" })) {
  test(`${name} a worker, a deal is the native program's`, async ({ tab, context, page }) => {
    await context.addInitScript(script || "0");
    const commands = ["play inquest --seed 7 --level 1", "restart", "play train --seed 7"];
    await tab.open();
    await tab.send(...commands);
    expect(await tab.answers()).toEqual(prose(commands));
    expect(page.workers().length).toBe(script ? 0 : 1);
    parlour(["replay", "--check", await tab.download(() => tab.menu("Download the transcript"))]);
  });
}
