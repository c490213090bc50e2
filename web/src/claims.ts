// Tells tabs which autosaves the others have open. The browser drops a tab's locks however it ends.

import { keep, OURS, recall } from "./session.ts";

// A reloaded tab keeps its name, since its old locks may linger. A duplicated one must not, so the
// name is stored only between one page and the next.
const tab = recall("tab") ?? String(Math.random());
keep("tab", undefined);
addEventListener("pagehide", () => keep("tab", tab));
// The page may have only been put in the back/forward cache.
addEventListener("pageshow", () => keep("tab", undefined));

/** A page served without TLS has none. */
const locks: LockManager | undefined = navigator.locks;
const ours = new Map<string, () => void>();
let theirs: string[] = [];

export const isClaimed = (autosave: string) => theirs.includes(autosave);

export async function lookAround(): Promise<void> {
  const state = await locks?.query().catch(() => undefined);
  theirs = (state?.held ?? []).flatMap(({ name }) => {
    const [, program, owner, autosave] = /^(.+?\/)(.+?)\/(.+)$/.exec(name ?? "") ?? [];
    return program === OURS && autosave && owner !== tab ? [autosave] : [];
  });
}

/** Claims these, and no others. */
export function claim(autosaves: string[]): void {
  for (const [autosave, release] of ours) {
    if (autosaves.includes(autosave)) continue;
    release();
    ours.delete(autosave);
  }
  for (const autosave of autosaves.filter((name) => !ours.has(name))) {
    const held = new Promise<void>((release) => ours.set(autosave, release));
    locks?.request(`${OURS}${tab}/${autosave}`, () => held).catch(() => undefined);
  }
}
