// All that stands beside the story: the running head, the board, the guide and the buttons.

import type { Page, Panel, Tap, Tile } from "parlour-shell";
import { Grid } from "./board.ts";
import { button, byId, dim, make, tapButton, unbroken } from "./dom.ts";
import type { Prompt } from "./prompt.ts";

const tray = byId("taps");
const guide = byId("guide");

export class Controls {
  private panel: Panel | undefined;
  private selected: Tile | undefined;
  private readonly grid: Grid;

  constructor(
    private readonly page: Page,
    private readonly prompt: Prompt,
  ) {
    this.grid = new Grid({
      play: (line) => prompt.tap(line),
      append: (text) => prompt.type(prompt.text + text),
      select: (tile) => {
        this.selected = tile;
        this.layTray();
      },
    });
    prompt.onChange = () => this.layTray();
    byId("help").addEventListener("click", () => this.showGuide(guide.hidden));
    byId("close-guide").addEventListener("click", () => this.showGuide(false));
    byId("fold").addEventListener("click", () => this.fold(!this.isFolded()));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.showGuide(false));
  }

  show(panel: Panel): void {
    const wasOnATile = this.selected && tray.contains(document.activeElement);
    const hasJustEnded = this.panel?.stage === "playing" && panel.stage !== "playing";
    this.panel = panel;
    this.showHead();
    dim(byId("help"), !panel.stage);
    dim(byId("hint"), panel.stage !== "playing");
    dim(byId("undo"), !panel.can_undo);
    dim(byId("restart"), !panel.stage);
    this.grid.show(panel.board);
    if (wasOnATile) this.grid.focus();
    this.showGuide(panel.is_new);
    // A table takes most of a phone, and the ending is the thing to read.
    this.fold(hasJustEnded && panel.board?.look === "table");
  }

  showHead(): void {
    if (!this.panel) return;
    document.title = this.panel.title;
    byId("title").textContent = this.panel.title;
    byId("status").textContent = this.panel.status;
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
    document.body.classList.toggle("folded", isFolded);
    byId("fold").textContent = isFolded ? "Board" : "Story";
  }

  private showGuide(isShown: boolean): void {
    const paragraphs = (this.panel?.guide ?? []).map((text) =>
      make("p", /^\d+\. /.test(text) ? "numbered" : "", text),
    );
    const hadFocus = guide.contains(document.activeElement);
    guide.hidden = !isShown || paragraphs.length === 0;
    byId("guide-text").replaceChildren(make("h2", "", "How to play"), ...paragraphs);
    if (hadFocus && guide.hidden) this.prompt.focus();
  }

  private layTray(buttons = this.buttons()): void {
    const place = [...tray.children].indexOf(document.activeElement as Element);
    const name = (document.activeElement as HTMLElement | null)?.dataset.name;
    tray.replaceChildren(...buttons);
    tray.scrollTo(0, 0);
    // Only a button that stays keeps the focus, or the next Space would play whatever came there.
    const same = buttons.find((it) => name && it.dataset.name === name);
    if (place >= 0 && same) same.focus();
    else if (place >= 0) this.prompt.focus();
  }

  private buttons(): HTMLElement[] {
    const { panel, prompt } = this;
    if (!panel) return [];
    const isKeypad = panel.board?.rows.flat().some((tile) => tile.types) && !panel.is_asking;
    if (prompt.text && !(isKeypad && this.isKeyed())) return this.completions();
    if (this.selected?.offers.length) {
      const offers = this.selected.offers.map(({ label, command }) => tapButton(command, label));
      // The first is the move, and the rest are lesser things.
      offers[0]?.classList.add("outlined");
      return offers;
    }
    if (panel.is_asking) return panel.taps.map(offered);
    const more = quiet(button("more…", () => this.layTray(this.completions())));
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

  private completions(): HTMLElement[] {
    const clear = quiet(button("clear", () => this.prompt.type("")));
    return [clear, ...this.page.taps(this.prompt.text).map(offered)];
  }

  private keypad(): HTMLElement[] {
    const { text } = this.prompt;
    const erase = button("Delete", () => this.prompt.type(text.slice(0, -1)));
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
      const turn = button(`Show ${name.toLowerCase()}`, () => this.show(this.page.turn_to(name)));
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
