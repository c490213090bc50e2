// What a screen reader is told. The story is no live region, or each command would be read out too.

import { byId, make } from "./dom.ts";

/** Long enough for it to have been taken up. Left there, it would be met again after the story. */
const KEPT_MS = 2000;

let clearing: ReturnType<typeof setTimeout> | undefined;

/** New nodes make an answer heard even if it is the same as the last. */
export function speak(...paragraphs: string[]): void {
  byId("spoken").append(make("p", "", paragraphs.join("\n")));
  clearTimeout(clearing);
  clearing = setTimeout(() => byId("spoken").replaceChildren(), KEPT_MS);
}
