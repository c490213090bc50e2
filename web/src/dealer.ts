// Has a worker make each deal, which can take seconds on a phone.

import { attempt } from "./session.ts";
import { speak } from "./speech.ts";

/** The text of `worker.ts`, which `pack.ts` fills in. */
declare const WORKER: string;

/** A screen reader is told of a deal only if it takes this long. */
const SLOW_MS = 1500;

export const isDealing = () => document.body.classList.contains("dealing");

export class Dealer {
  private worker: Worker | undefined;

  constructor(private readonly module: ArrayBuffer) {}

  /** Gives nothing if the browser has no worker to lend. */
  async fill(order: string): Promise<string | undefined> {
    document.body.classList.add("dealing");
    const notice = setTimeout(speak, SLOW_MS, "Still dealing.");
    this.worker ??= attempt(() => this.start());
    const delivery = await new Promise<string | undefined>((done) => {
      if (!this.worker) return done(undefined);
      this.worker.onmessage = ({ data }) => done(data);
      this.worker.onerror = () => done(undefined);
      this.worker.postMessage(order);
    });
    clearTimeout(notice);
    document.body.classList.remove("dealing");
    if (!delivery) {
      // It may never answer again.
      this.worker?.terminate();
      this.worker = undefined;
    }
    return delivery;
  }

  private start(): Worker {
    const worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
    worker.postMessage(this.module);
    return worker;
  }
}
