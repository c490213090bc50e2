// The line being typed, with its history, Tab and the taps above it.

import type { Page, Tap } from "parlour-shell";
import { byId, tapButton } from "./dom.ts";

const input = byId<HTMLInputElement>("line");
const tray = byId("taps");

export class Prompt {
  /** What the last answer offered. */
  private offered: Tap[] = [];
  private readonly history: string[];
  /** Where Up has got to, and what had been typed before it. */
  private recalled = 0;
  private draft = "";

  constructor(
    private readonly page: Page,
    private readonly send: (line: string) => void,
  ) {
    this.history = page.history();
    input.addEventListener("input", () => this.type(input.value));
    input.addEventListener("keydown", (event) => this.press(event));
    input.addEventListener("paste", (event) => {
      const lines =
        event.clipboardData
          ?.getData("text")
          .trim()
          .split(/\s*\n\s*/) ?? [];
      if (lines.length < 2) return;
      // The browser would run them together.
      event.preventDefault();
      input.setRangeText(
        lines.join("; "),
        input.selectionStart ?? 0,
        input.selectionEnd ?? 0,
        "end",
      );
      this.type(input.value);
    });
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      this.play(input.value);
    });
    document.addEventListener("click", (event) => this.tap(event.target as Element));
    // If the line lost the focus, a phone would put its keyboard away.
    document.addEventListener("mousedown", (event) => {
      if ((event.target as Element).closest("button, [data-types]")) event.preventDefault();
    });
    // Typing anywhere goes to the line. A space still presses a button, or scrolls.
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      if (/^\S$/u.test(key) && !ctrlKey && !metaKey && !altKey) input.focus();
    });
    if (matchMedia("(pointer: fine)").matches) input.focus();
  }

  offer(taps: Tap[]): void {
    this.offered = taps;
    this.type(input.value);
  }

  private play(line: string): void {
    if (!line.trim()) return;
    if (line !== this.history.at(-1)) this.history.push(line);
    input.value = "";
    this.send(line);
  }

  private type(text: string): void {
    this.recalled = 0;
    this.show(text);
  }

  private show(text: string): void {
    if (input.value !== text) input.value = text;
    if (text) this.lay(this.page.taps(text), "back");
    else this.lay(this.offered, "more");
  }

  private lay(taps: Tap[], extra: "back" | "more"): void {
    const buttons = taps.map(({ line, label }) => tapButton(line, label));
    if (tray.contains(document.activeElement)) input.focus();
    tray.replaceChildren(...buttons);
    const template = byId<HTMLTemplateElement>(extra).content.cloneNode(true);
    if (extra === "back") tray.prepend(template);
    else tray.append(template);
    tray.scrollTop = 0;
  }

  private tap(target: Element): void {
    const data = target.closest<HTMLElement>("[data-line], [data-types], [data-more]")?.dataset;
    if (!data) return;
    if (data.line?.endsWith(" ")) this.type(data.line);
    else if (data.line) this.play(data.line);
    else if (data.types !== undefined) this.type(data.types);
    else this.lay(this.page.taps(""), "back");
  }

  private press(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey)
      return;
    const story = byId("story");
    switch (event.key) {
      case "Tab": {
        const completed = input.value && this.page.tab(input.value);
        // With nothing to add, Tab moves on as it does anywhere.
        if (completed === input.value) return;
        this.type(completed);
        break;
      }
      case "ArrowUp":
      case "ArrowDown":
        this.recall(event.key === "ArrowUp" ? 1 : -1);
        break;
      case "PageUp":
      case "PageDown":
        story.scrollBy(0, story.clientHeight * (event.key === "PageUp" ? -0.85 : 0.85));
        break;
      case "Escape":
        this.type("");
        return;
      default:
        return;
    }
    event.preventDefault();
  }

  private recall(step: number): void {
    if (this.recalled === 0) this.draft = input.value;
    this.recalled = Math.min(Math.max(this.recalled + step, 0), this.history.length);
    this.show(this.history[this.history.length - this.recalled] ?? this.draft);
  }
}
