import { DEALS, responses, solution } from "./native.ts";
import { expect, PHONE, type Tab, test } from "./tab.ts";

test.use(PHONE);

/** Plays a command without a key, by whichever taps lead to it. */
async function tapOut(tab: Tab, command: string): Promise<void> {
  const [wanted, buttons] = [command.toLowerCase(), tab.page.locator("#taps button")];
  for (let taps = 0; taps < 6; taps++) {
    const lines = await buttons.evaluateAll((all) =>
      all.map((it) => it.dataset.line?.toLowerCase()),
    );
    const whole = lines.indexOf(wanted);
    const part = lines.findIndex((line) => line?.endsWith(" ") && wanted.startsWith(line));
    if (whole < 0 && part < 0 && taps > 0) break;
    await (whole >= 0 || part >= 0
      ? buttons.nth(whole >= 0 ? whole : part)
      : buttons.getByText("more…")
    ).tap();
    if (whole >= 0) return tab.settle();
  }
  throw new Error(`No taps lead to "${command}".`);
}

/** The solver's commands, one move at a time and in the words that the game offers them in. */
function offered(deal: string): string[] {
  const moves = solution(deal).flatMap((command) => {
    const [verb, ...parts] = command.split(" ");
    if (verb === "slide") return parts.map((tile) => `slide ${tile}`);
    const isGuess = verb === "guess" && deal.startsWith("mirror");
    return isGuess ? [...parts.map((cell) => `mark ${cell}`), command] : [command];
  });
  const commands = [`play ${deal}`, ...moves];
  const answers = responses(commands);
  return moves.flatMap((move, turn) => {
    const actions = answers[turn]?.actions ?? [];
    if (actions.includes(move)) return move;
    const tries = actions.flatMap((action) => ["load", action]);
    const tried = responses([...commands.slice(0, turn + 1), "save", ...tries]).slice(turn + 2);
    const wanted = answers[turn + 1]?.text ?? "";
    const likeness = tried.map(({ text }, index) => {
      const alike = text.split("\n").filter((line) => wanted.includes(line));
      return tries[index] === "load" ? 0 : alike.join("").length;
    });
    const nearest = tries[likeness.indexOf(Math.max(...likeness))] ?? move;
    // What is offered is to walk through the door, which unlocks it.
    return move === "unlock door" ? [nearest, nearest === "back" ? "forward" : "back"] : nearest;
  });
}

for (const game of DEALS) {
  test(`${game} is started and won by taps alone`, async ({ tab, context }) => {
    await context.addInitScript("crypto.getRandomValues = (numbers) => numbers.fill(7n)");
    await tab.open();
    for (const command of [`play ${game}`, ...offered(`${game} --seed 7`)]) {
      await tapOut(tab, command);
    }
    await expect(tab.last).toContainText("You won");
    // Its keyboard would cover half of the page.
    await expect(tab.line).not.toBeFocused();
    await tapOut(tab, "share");
    await expect(tab.last).toContainText("unaided");
  });
}

test("a name of two words takes one tap", async ({ tab }) => {
  await tab.open("#train?seed=7&case=short");
  await tapOut(tab, "yes");
  await tab.page.getByRole("button", { name: "talk to…" }).tap();
  await expect(tab.page.getByRole("button", { name: "lord ebbing", exact: true })).toBeVisible();
});

test("the shell's own commands are tapped too", async ({ tab }) => {
  await tab.open();
  await tab.story.getByRole("button", { name: "Where is my key?" }).tap();
  await tab.settle();
  for (const command of ["search", "save key", "undo", "load key", "delete key", "yes"]) {
    if (command === "save key") await tab.send(command);
    else await tapOut(tab, command);
  }
  await expect(tab.last).toContainText("is deleted");
});

test("the line keeps the focus, so the keyboard stays up", async ({ tab, page }) => {
  await tab.open("#key?seed=7");
  await tab.line.tap();
  const blurs = await tab.line.evaluateHandle((line) => {
    const blurs: string[] = [];
    line.addEventListener("blur", ({ type }) => blurs.push(type));
    return blurs;
  });
  await page.keyboard.type("look\nhelp");
  await page.getByRole("button", { name: "Enter" }).tap();
  await tab.settle();
  await tab.last.getByText("help shell").tap();
  await page.getByRole("button", { name: "Enter" }).tap();
  await tab.settle();
  await tapOut(tab, "search");
  await expect(page.locator(".command")).toHaveText(["look", "help", "help shell", "search"]);
  await expect(tab.line).toBeFocused();
  expect(await blurs.jsonValue()).toEqual([]);
});

test("drawings keep their shape, and nothing is wider than the screen", async ({ tab, page }) => {
  await tab.open();
  await tab.send("play mirror --seed 7 --mirrors 2", "help", "help shell", "rules", "x".repeat(99));
  await tab.send("play train --seed 7 --case full", "yes", "map", "timetable");
  await tab.send("play gungnir --seed 7", ...solution("gungnir --seed 7").slice(0, -1), "map");
  const drawings = await page.locator("pre:visible").evaluateAll((all) =>
    all.map((drawing) => {
      const { lineHeight, fontSize } = getComputedStyle(drawing);
      const rows = Math.round(drawing.clientHeight / Number.parseFloat(lineHeight));
      const isWhole = rows === drawing.textContent.trimEnd().split("\n").length;
      return { isWhole, isLegible: Number.parseFloat(fontSize) >= 13 };
    }),
  );
  expect(drawings.length).toBeGreaterThan(4);
  expect(drawings).toEqual(drawings.map(() => ({ isWhole: true, isLegible: true })));
  const tooWide = await page
    .locator("body, header, #turns, #turns :not(.recap)")
    .evaluateAll((all) =>
      all
        .filter(
          (it) => it.getBoundingClientRect().right > 360 || it.scrollWidth > it.clientWidth + 9,
        )
        .map((it) => it.outerHTML),
    );
  expect(tooWide).toEqual([]);
});

test("a long answer is shown from its beginning", async ({ tab }) => {
  await tab.open();
  await tab.send("play train --seed 7 --case short", "yes");
  await expect(tab.last.locator(".command")).toBeInViewport();
  await tab.send("inventory");
  await expect(tab.last).toBeInViewport({ ratio: 0.99 });
});
