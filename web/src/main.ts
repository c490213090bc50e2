// Starts the shell, and carries each thing that the player does to it and back.

import init, { type Answer, Page } from "parlour-shell";
import { claim, lookAround } from "./claims.ts";
import { byId } from "./dom.ts";
import { Prompt } from "./prompt.ts";
import { keep, recall } from "./session.ts";
import { retell, showLatest, tell } from "./story.ts";

function unpack(): Promise<ArrayBuffer> {
  const packed = Uint8Array.from(atob(byId("shell").textContent), (byte) => byte.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

/** Takes the fragment off the address, or a reload would deal its game again. */
function takeFragment(): string {
  const fragment = location.hash.slice(1);
  if (fragment) history.replaceState(null, "", location.href.replace(/#.*/, ""));
  return fragment;
}

function fail(error: unknown): void {
  byId("trouble").hidden = false;
  console.error(error);
}

async function start(): Promise<void> {
  await init({ module_or_path: await unpack() });
  const page = new Page();
  const prompt = new Prompt(page, (line) => act(() => page.send(line)));
  let queue = Promise.resolve();
  let waiting = 0;

  /** Deeds wait their turn, so that fast typing keeps its order. */
  function act(deed: () => Answer | undefined | Promise<Answer>): void {
    const step = async () => {
      await lookAround();
      const answer = await deed();
      if (!answer) return;
      claim(page.autosaves_in_use());
      keep("place", page.place());
      tell(answer);
      prompt.offer(answer.taps);
      showLatest();
    };
    const count = (change: number) => {
      waiting += change;
      byId("story").setAttribute("aria-busy", String(waiting > 0));
    };
    count(1);
    queue = queue
      .then(step)
      .catch(fail)
      .finally(() => count(-1));
  }

  function followLink(): void {
    const fragment = takeFragment();
    if (fragment) act(() => page.follow(fragment));
  }

  // The tab's own game comes back even if a link follows, since it may be kept nowhere else.
  const isLinked = location.hash.length > 1;
  act(() => {
    const resumed = page.reopen(recall("place") ?? "");
    if (resumed) retell();
    return resumed ?? (isLinked ? undefined : page.welcome());
  });
  followLink();
  addEventListener("hashchange", followLink);
  for (const event of ["pageshow", "focus", "visibilitychange"]) {
    addEventListener(event, () => document.hidden || act(() => page.come_back()));
  }

  const [menu, chooser] = [byId("menu"), byId<HTMLInputElement>("chooser")];
  menu.addEventListener("click", () => menu.hidePopover());
  byId("line").addEventListener("input", () => menu.hidePopover());
  byId("save").addEventListener("click", () => act(() => page.save_file()));
  byId("transcript").addEventListener("click", () => act(() => page.download_transcript()));
  byId("open").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const bytes = file.slice(0, Page.file_limit()).arrayBuffer();
    act(async () => page.open_file(file.name, new Uint8Array(await bytes)));
    // Or the same file could not be chosen twice.
    chooser.value = "";
  });

  // An iPhone lays its keyboard over the page, instead of making the page shorter.
  visualViewport?.addEventListener("resize", () => {
    if (visualViewport?.scale !== 1) return;
    document.body.style.height = `${visualViewport.height}px`;
    scrollTo(0, 0);
    showLatest();
  });
}

start().catch(fail);
