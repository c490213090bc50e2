// The worker: a second copy of the program, which only deals. It is sent the module, and then orders.

import init, { Page } from "parlour-shell";

let started: Promise<unknown> | undefined;

addEventListener("message", async ({ data }: MessageEvent<ArrayBuffer | string>) => {
  if (typeof data !== "string") {
    started = init({ module_or_path: data });
    return;
  }
  postMessage(await started?.then(() => Page.fill(data)).catch(() => undefined));
});
