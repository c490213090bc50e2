// The line being typed, with its history and Tab, and whatever else plays or types a line.

import type { Page } from "parlour-shell";
import { byId } from "./dom.ts";

const input = byId<HTMLInputElement>("line");

export class Prompt {
  onChange = (): void => {};
  private readonly history: string[];
  /** Where Up has got to, and what had been typed before it. */
  private recalled = 0;
  private draft = "";
  /** A finger was the last thing used, so the focus would bring up a keyboard. */
  private isTouched = !matchMedia("(pointer: fine)").matches;

  constructor(
    private readonly page: Page,
    private readonly send: (line: string, wasTyped: boolean) => void,
  ) {
    this.history = page.history();
    input.addEventListener("input", () => this.type(input.value));
    input.addEventListener("keydown", (event) => this.press(event));
    input.addEventListener("paste", (event) => this.paste(event));
    byId("prompt").addEventListener("submit", (event) => {
      event.preventDefault();
      const line = input.value;
      if (line.trim()) input.value = "";
      this.play(line, true);
    });
    document.addEventListener("click", (event) => this.click(event.target as Element));
    document.addEventListener("pointerdown", ({ pointerType }) => {
      this.isTouched = pointerType !== "mouse";
    });
    // If the line lost the focus, a phone would put its keyboard away. A mouse may select a command.
    document.addEventListener("mousedown", (event) => {
      const controls = this.isTouched ? "button, .tile, [data-types]" : "button, .tile";
      if ((event.target as Element).closest(controls)) event.preventDefault();
    });
    // Typing anywhere goes to the line. A space still presses a button, or scrolls.
    document.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      this.isTouched = false;
      if (!/^(\S|Backspace)$/u.test(key) || ctrlKey || metaKey || altKey) return;
      document.querySelector<HTMLDialogElement>("dialog[open]")?.close();
      input.focus();
    });
    this.focus();
  }

  get text(): string {
    return input.value;
  }

  focus(): void {
    if (!this.isTouched) input.focus();
  }

  tap(line: string): void {
    this.play(line, false);
  }

  type(text: string): void {
    this.recalled = 0;
    this.show(text);
  }

  private play(line: string, wasTyped: boolean): void {
    if (!line.trim()) return;
    if (line !== this.history.at(-1)) this.history.push(line);
    this.recalled = 0;
    this.send(line, wasTyped);
  }

  private show(text: string): void {
    if (input.value !== text) input.value = text;
    this.onChange();
  }

  private click(target: Element): void {
    const control = target.closest<HTMLElement>("[data-line], [data-types]");
    if (!control || control.getAttribute("aria-disabled") === "true") return;
    const { line, types } = control.dataset;
    // A button in the story stays there, and the next Space would press it again.
    if (line && control.closest("#story")) this.focus();
    if (line?.endsWith(" ")) {
      this.type(line);
    } else if (line) {
      // Only these buttons finish what is on the line. Any other tap leaves it for later.
      if (control.closest("#taps:not(.offers)")) input.value = "";
      this.tap(line);
    } else if (types && !control.contains(selected())) {
      this.type(types);
      this.focus();
    }
  }

  private paste(event: ClipboardEvent): void {
    const lines = (event.clipboardData?.getData("text") ?? "").trim().split(/\s*\n\s*/);
    if (lines.length < 2) return;
    // The browser would run them together.
    event.preventDefault();
    input.setRangeText(lines.join("; "), input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
    this.type(input.value);
  }

  private press(event: KeyboardEvent): void {
    if (event.isComposing || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey)
      return;
    const story = byId("story");
    switch (event.key) {
      case "Tab":
        // Only from an empty line does it move on, or what is typed next would press a button.
        if (!input.value) return;
        this.type(this.page.tab(input.value));
        break;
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

/** Where some selected text ends, if any is. */
function selected(): Node | null {
  const selection = getSelection();
  return selection && !selection.isCollapsed ? selection.focusNode : null;
}
