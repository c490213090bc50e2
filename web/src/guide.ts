// How to play the board that is shown. It takes the story's room, and never the board's.

import { byId, make, watchOverflow } from "./dom.ts";
import { speak } from "./speech.ts";

const guide = byId("guide");
const text = byId("guide-text");

export class Guide {
  private paragraphs: string[] = [];

  /** `moveFocus` is called if it closes with the focus inside. */
  constructor(private readonly moveFocus: () => void) {
    byId("help").addEventListener("click", () => (guide.hidden ? this.open() : this.close()));
    byId("close-guide").addEventListener("click", () => this.close());
    byId("more-guide").addEventListener("click", () => text.scrollBy(0, text.clientHeight - 24));
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    watchOverflow(text);
  }

  set(paragraphs: string[], isShown: boolean): void {
    this.paragraphs = paragraphs;
    const draw = (it: string) => make("p", /^\d+\. /.test(it) ? "numbered" : "", it);
    byId("rules").replaceChildren(...paragraphs.map(draw));
    this.close();
    if (isShown) this.show();
  }

  close(): void {
    const hadFocus = guide.contains(document.activeElement);
    guide.hidden = true;
    if (hadFocus) this.moveFocus();
  }

  private open(): void {
    this.show();
    speak(...this.paragraphs);
  }

  private show(): void {
    guide.hidden = this.paragraphs.length === 0;
    text.scrollTo(0, 0);
  }
}
