// Links to a game, and handing a result to a friend.

import type { Shared } from "parlour-shell";
import { button } from "./dom.ts";

export function linkTo(fragment: string): { href: string; shown: string; advice: string } {
  const address = new URL(`#${fragment}`, location.href);
  // That is the sender's own, and may say where they came from.
  address.search = "";
  const { href, protocol } = address;
  if (protocol !== "file:") return { href, shown: href, advice: "" };
  // A path on this machine is nothing to a friend.
  const advice = "(A friend needs a copy of this page, and adds the part from # to its address.)";
  return { href, shown: href.replace(/^[^#]*\//, ""), advice };
}

/** Copies `results`. It must be called within the tap. `tell` is given the news, and what else to try. */
export function share(
  results: Shared[],
  tell: (news: string, ...buttons: HTMLElement[]) => void,
): void {
  const pieces = results.map(({ text, fragment }) => {
    const { shown, advice } = fragment ? linkTo(fragment) : {};
    return [text, shown, advice].filter(Boolean).join("\n");
  });
  const text = pieces.join("\n\n");
  // Closing the sheet is no fault, and leaves these buttons where they are.
  const send = () => void navigator.share({ text }).catch(() => {});
  const copy = async () => {
    let news = "Copied. Paste it to a friend.";
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      news = "This browser would not copy it. Select the lines above, and copy them yourself.";
    }
    const sheet = "share" in navigator ? [button("Send to…", send)] : [];
    tell(news, button("Copy again", copy), ...sheet);
  };
  void copy();
}
