// All that stands beside the story: the running head, the board, the guide and the buttons.

import type { Page, Panel, Tap, Tile } from "parlour-shell";
import { Grid } from "./board.ts";
import { button, byId, dim, make, tapButton, unbroken, watchOverflow } from "./dom.ts";
import { Guide } from "./guide.ts";
import type { Prompt } from "./prompt.ts";
import { speak } from "./speech.ts";

const tray = byId("taps");
const reading = byId("reading");

/** More letters than this would not go in one row of small buttons. */
const LETTERS_IN_A_ROW = 120;

export class Controls {
  private panel: Panel | undefined;
  private selected: Tile | undefined;
  /** The answers to a warning, while it waits for one. */
  private answers: HTMLElement[] | undefined;
  private readonly grid: Grid;
  private readonly guide: Guide;

  constructor(
    private readonly page: Page,
    private readonly prompt: Prompt,
  ) {
    this.guide = new Guide(() => prompt.focus());
    this.grid = new Grid({
      play: (line) => prompt.tap(line),
      append: (text) => this.key(prompt.text + text),
      select: (tile) => {
        [this.selected, this.answers] = [tile, undefined];
        this.read(...(tile ? [make("b", "", tile.name), ` ${tile.description}`] : []));
        this.layTray();
      },
    });
    prompt.onChange = () => this.grid.select(undefined);
    byId("fold").addEventListener("click", () => this.fold(!this.isFolded()));
    watchOverflow(reading);
  }

  show(panel: Panel, isPencil = false): void {
    const wasOnATile = this.selected && tray.contains(document.activeElement);
    const isNewScene = panel.scene !== this.panel?.scene;
    this.panel = panel;
    this.showHead();
    dim(byId("help"), !panel.stage);
    dim(byId("hint"), panel.stage !== "playing");
    dim(byId("undo"), !panel.can_undo);
    dim(byId("restart"), !panel.stage);
    this.grid.show(panel.board, isPencil);
    if (wasOnATile) this.grid.focus();
    this.guide.set(panel.guide, panel.is_new);
    // A table takes most of a phone, and the ending is the thing to read.
    if (isNewScene) this.fold(panel.stage !== "playing" && panel.board?.look === "table");
  }

  /** The story has no drawing of a board that is asked for by name. */
  revealIfNamed(command = ""): void {
    const names = ["board", this.panel?.board?.name.toLowerCase()];
    if (names.includes(command.toLowerCase())) this.fold(false);
  }

  /** Gives the game's `warning` about a `line`, and waits for a yes to `play` it. */
  ask(warning: string, line: string, play: () => void): void {
    const hadFocus = document.activeElement?.matches(".tile, #taps *");
    const no = button("No", () => this.grid.select(undefined));
    const label = this.selected?.offers.find((it) => it.command === line)?.label ?? line;
    const yes = button(`Yes: ${label}`, play);
    yes.className = "chief";
    this.answers = [no, yes];
    this.read(make("b", "", warning), " Go on?");
    this.layTray();
    speak(reading.textContent);
    if (hadFocus) no.focus();
  }

  showHead(): void {
    if (!this.panel) return;
    document.title = this.panel.title;
    byId("title").textContent = this.panel.title;
    byId("status").textContent = this.panel.status;
  }

  get stage(): string | undefined {
    return this.panel?.stage;
  }

  /** The title of the game in play. */
  get game(): string | undefined {
    return this.panel?.stage === "playing" ? this.panel.title : undefined;
  }

  private isFolded(): boolean {
    return document.body.classList.contains("folded");
  }

  /** On a phone, gives the board's room to the story. */
  private fold(isFolded: boolean): void {
    if (isFolded) this.grid.select(undefined);
    document.body.classList.toggle("folded", isFolded);
    byId("fold").textContent = isFolded ? "Board" : "Story";
  }

  private read(...words: (Node | string)[]): void {
    reading.replaceChildren(...words);
    reading.hidden = words.length === 0;
    reading.scrollTo(0, 0);
    if (!reading.hidden) this.guide.close();
  }

  /** Puts what a pad has typed on the line, where a screen reader would not look. */
  private key(text: string): void {
    this.prompt.type(text);
    speak(text || "Cleared");
  }

  private layTray(buttons = this.buttons()): void {
    const place = [...tray.children].indexOf(document.activeElement as Element);
    const name = (document.activeElement as HTMLElement | null)?.dataset.name;
    tray.replaceChildren(...buttons);
    const isOffers = !this.answers && Boolean(this.selected?.offers.length);
    tray.classList.toggle("offers", isOffers);
    tray.classList.toggle("long", isOffers && tray.textContent.length > LETTERS_IN_A_ROW);
    tray.scrollTo(0, 0);
    // Only a button that stays keeps the focus, or the next Space would play whatever came there.
    const same = buttons.find((it) => name && it.dataset.name === name);
    if (place >= 0 && same) same.focus();
    else if (place >= 0) this.prompt.focus();
  }

  private buttons(): HTMLElement[] {
    const { panel, prompt } = this;
    if (!panel) return [];
    if (this.answers) return this.answers;
    if (this.selected?.offers.length) {
      // In a small button, a sign stands over its word.
      const offers = this.selected.offers.map(({ label, command }) =>
        tapButton(command, label.replace(/^(\S) /u, "$1\n")),
      );
      // The first is the move, and the rest are lesser things.
      if (!offers[0]?.textContent.includes("\n")) offers[0]?.classList.add("outlined");
      return offers;
    }
    const isKeypad = panel.board?.rows.flat().some((tile) => tile.types) && !panel.is_asking;
    if (prompt.text && !(isKeypad && this.isKeyed())) return this.completions();
    if (panel.is_asking) return panel.taps.map(offered);
    const more = quiet(button("more…", () => this.layTray(this.completions(this.outOfRow()))));
    more.classList.add("more");
    return [
      ...(isKeypad ? this.keypad() : []),
      ...this.fixed(panel),
      ...panel.taps.map(offered),
      more,
    ];
  }

  /** Whether the board's keys could have typed all that is on the line. */
  private isKeyed(): boolean {
    const keys = this.panel?.board?.rows.flat().map((tile) => tile.types) ?? [];
    return [...this.prompt.text].every((key) => keys.includes(key));
  }

  /** The buttons that the tray cannot be scrolled to. */
  private outOfRow(): HTMLElement[] {
    if (getComputedStyle(tray).overflowY !== "hidden") return [];
    return [...tray.querySelectorAll("button")].filter((it) => it.offsetTop >= tray.offsetHeight);
  }

  private completions(first: HTMLElement[] = []): HTMLElement[] {
    const clear = quiet(button("clear", () => this.prompt.type("")));
    const isNew = ({ line }: Tap) => first.every((it) => it.dataset.line !== line);
    return [clear, ...first, ...this.page.taps(this.prompt.text).filter(isNew).map(offered)];
  }

  private keypad(): HTMLElement[] {
    const { text } = this.prompt;
    const erase = button("Delete", () => this.key(text.slice(0, -1)));
    Object.assign(erase.dataset, { name: "Delete", repeats: "" });
    const enter = tapButton(text || undefined, `Enter ${text}`);
    enter.className = "chief";
    return [erase, enter];
  }

  /** The buttons that belong to the board, which come first and so stay put. */
  private fixed({ board, boards }: Panel): HTMLElement[] {
    const buttons = (board?.buttons ?? []).map(({ label, command }) => tapButton(command, label));
    for (const it of buttons) it.className = "chief";
    if (board?.mode) {
      const mode = button(board.mode, () => {
        this.grid.isInMode = !this.grid.isInMode;
        this.layTray();
      });
      mode.setAttribute("aria-pressed", String(this.grid.isInMode));
      mode.dataset.name = board.mode;
      buttons.push(mode);
    }
    for (const name of boards.filter((it) => it !== board?.name)) {
      const turn = button(`Show ${name.toLowerCase()}`, () => {
        this.show(this.page.turn_to(name));
        speak(name, ...(this.panel?.is_new ? this.panel.guide : []));
      });
      turn.className = "outlined";
      turn.dataset.name = "turn";
      buttons.push(turn);
    }
    return buttons;
  }
}

function offered({ line, label }: Tap): HTMLElement {
  return tapButton(line, ...unbroken(label));
}

function quiet(element: HTMLElement): HTMLElement {
  element.className = "quiet";
  return element;
}
