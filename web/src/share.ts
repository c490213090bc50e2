// Links to a game, and handing a result to a friend.

import type { Shared } from "parlour-shell";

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

/** Opens the share sheet, or else copies. Gives what to tell the player. */
export async function share(results: Shared[]): Promise<string> {
  const pieces = results.map(({ text, fragment }) => {
    const { shown, advice } = fragment ? linkTo(fragment) : {};
    return [text, shown, advice].filter(Boolean).join("\n");
  });
  const text = pieces.join("\n\n");
  try {
    await navigator.share({ text });
    return "Shared.";
  } catch (error) {
    if ((error as Error).name === "AbortError") return "Not shared.";
  }
  try {
    await navigator.clipboard.writeText(text);
    return "Copied. Paste it to a friend.";
  } catch {
    return "This browser would not copy it. Select the lines above, and copy them yourself.";
  }
}
