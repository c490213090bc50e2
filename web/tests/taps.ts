// Playing without a key.

import type { Board } from "parlour-shell";
import { responses, solution } from "./native.ts";
import type { Tab } from "./tab.ts";

export const TO_THE_MINES =
  "play gungnir --seed 7; east; south; challenge; guess 13; south; challenge".split("; ");

/** Plays a command by whichever buttons lead to it. */
export async function tapOut(tab: Tab, command: string): Promise<void> {
  const wanted = command.toLowerCase();
  const buttons = tab.page.locator("#taps button, #tools button:visible");
  for (let taps = 0; taps < 6; taps++) {
    const lines = await buttons.evaluateAll((all) =>
      all.map((it) => {
        const [tray, top] = [it.parentElement as HTMLElement, (it as HTMLElement).offsetTop];
        const isOutOfReach =
          tray.querySelector(".more") && getComputedStyle(tray).overflow === "hidden" && top > 44;
        return isOutOfReach ? undefined : it.dataset.line?.toLowerCase();
      }),
    );
    const whole = lines.indexOf(wanted);
    const part = lines.findIndex((line) => line?.endsWith(" ") && wanted.startsWith(line));
    if (whole < 0 && part < 0 && taps > 0) break;
    const place = whole >= 0 ? whole : part;
    await tab.tap(place >= 0 ? buttons.nth(place) : buttons.getByText("more…"));
    if (whole >= 0) return agree(tab);
  }
  throw new Error(`No taps lead to "${command}".`);
}

/** Says yes, if the page has asked whether to risk the game. */
async function agree(tab: Tab): Promise<void> {
  if (await tab.button(/^Yes: /).isVisible()) await tab.tap(tab.button(/^Yes: /));
}

/** Plays a command on the board that is shown, one of `boards`, or failing that by buttons. */
export async function touch(tab: Tab, command: string, boards: Board[]): Promise<void> {
  const name = await tab.page.evaluate(() => document.querySelector(".grid")?.ariaLabel);
  const tiles = boards.find((board) => board.name === name)?.rows.flat() ?? [];
  const place = tiles.findIndex((it) => [it, ...it.offers].some((it) => it.command === command));
  if (tiles.some((tile) => tile.types) && /^guess \d+$/.test(command)) {
    for (const digit of command.slice("guess ".length)) await tab.tap(tab.tile(digit));
    return tab.tap(tab.button(/^Enter \d+/));
  }
  if (place < 0) return tapOut(tab, command);
  await tab.tap(tab.page.locator(".tile").nth(place));
  if (tiles[place]?.command !== command) await tapOut(tab, command);
}

/** The solver's commands, one move at a time and in the words that the game offers them in. */
export function offered(deal: string): string[] {
  const moves = solution(deal).flatMap((command) => {
    const [verb, ...parts] = command.split(" ");
    if (verb === "slide") return parts.map((tile) => `slide ${tile}`);
    if (verb === "guess" && deal.startsWith("mirror")) return [...parts.flatMap(marks), command];
    const isWord = verb === "guess" && /^[a-z]+$/.test(parts[0] ?? "");
    return isWord ? [...new Set(parts[0])].map((letter) => `guess ${letter}`) : [command];
  });
  const cells = moves.flatMap((move) => {
    const [verb, ...parts] = move.split(" ");
    return verb === "open" ? parts.map((cell) => `open ${cell}`) : [move];
  });
  const commands = [`play ${deal}`, ...cells];
  const answers = responses(commands);
  return cells.flatMap((move, turn) => {
    const actions = answers[turn]?.actions ?? [];
    if (actions.includes(move) || move.startsWith("mark ")) return move;
    // An earlier cell has opened it.
    if (move.startsWith("open ")) return [];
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

/** The marks that a cell goes through on its way to `spot`, such as `C5/`. */
function marks(spot: string): string[] {
  const turns = ["", "/", "\\"].map((slant) => `mark ${spot.slice(0, 2)}${slant}`);
  return turns.slice(0, turns.indexOf(`mark ${spot}`) + 1);
}
