// What the shell borrows from the browser. `src/web/browser.rs` declares these.

import { attempt, OURS } from "./session.ts";

export { keep, recall } from "./session.ts";

export const get = (key: string) => attempt(() => localStorage.getItem(OURS + key));
export const remove = (key: string) => attempt(() => localStorage.removeItem(OURS + key));

export function keys(): string[] {
  const all = attempt(() => Object.keys(localStorage)) ?? [];
  return all.filter((key) => key.startsWith(OURS)).map((key) => key.slice(OURS.length));
}

export function set(key: string, value: string): string | undefined {
  try {
    localStorage.setItem(OURS + key, value);
    return undefined;
  } catch (error) {
    return (error as Error).name;
  }
}

export function download(name: string, text: string): void {
  const link = document.createElement("a");
  // With a type of text, a browser would add an extension of its own.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name.slice(name.lastIndexOf("/") + 1);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const luck = () => crypto.getRandomValues(new BigUint64Array(1))[0];
export const now = () => Date.now();
export const minutesAhead = (moment: number) => -new Date(moment).getTimezoneOffset();
