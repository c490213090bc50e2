// What one tab remembers over a reload. All of it can be done without.

/** The name of the binary, which `pack.ts` fills in. */
declare const PROGRAM: string;

/** Begins every key. Other pages may share them: in some browsers, every `file://` page does. */
export const OURS = `${PROGRAM}/`;

/** Where storage is blocked, even naming it throws. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

type Name = "place" | "day" | "turns" | "lists";

export function recall(name: Name): string | undefined {
  return attempt(() => sessionStorage.getItem(OURS + name)) ?? undefined;
}

/** If there is no room, the old value still goes: it would lead back to the wrong move. */
export function keep(name: Name, value: string | undefined): boolean {
  const kept = attempt(() => {
    sessionStorage.removeItem(OURS + name);
    if (value !== undefined) sessionStorage.setItem(OURS + name, value);
    return true;
  });
  return kept ?? false;
}
