// The one test that is run in WebKit. It speaks WebDriver, since Playwright needs a build of its own.

import { spawn } from "node:child_process";
import { type AddressInfo, createServer } from "node:net";
import { expect, test } from "@playwright/test";
import { responses, solution } from "./native.ts";
import { ADDRESS } from "./tab.ts";

const CONTROL = "\ue009";

async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

test("in WebKit, an inquest is won on its board, and one click copies its result", async () => {
  const moves = solution("inquest --seed 7");
  const answers = responses(["play inquest --seed 7", ...moves]);
  const port = await freePort();
  const driver = spawn(
    "xvfb-run",
    ["-a", "dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    {
      detached: true,
      stdio: "ignore",
      env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    },
  );
  let root = `http://127.0.0.1:${port}`;
  const post = async (path: string, body: object = {}) => {
    const response = await fetch(root + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  const read = (expression: string) =>
    post("/execute/sync", { script: `return ${expression}`, args: [] });
  const find = async (value: string) => {
    const element = await post("/element", { using: "css selector", value });
    return `/element/${Object.values(element)[0]}`;
  };
  const click = async (selector: string) => {
    // Any sooner could be a double click.
    await new Promise((done) => setTimeout(done, 450));
    await find('[aria-busy="false"]');
    await post(`${await find(selector)}/click`);
  };
  try {
    await expect(() => fetch(`${root}/status`)).toPass({ timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { implicit: 120_000 } } };
    root += `/session/${(await post("/session", { capabilities })).sessionId}`;
    await post("/url", { url: `${ADDRESS}#inquest?seed=7` });
    await click("#close-guide");
    for (const [turn, move] of moves.entries()) {
      const tiles = answers[turn]?.boards[0]?.rows.flat() ?? [];
      const tile = tiles.find(({ offers }) => offers.some((it) => it.command === move));
      await click(`.tile[data-name="${tile?.name}"]`);
      await click(`#taps [data-line="${move}"]`);
    }
    await click("#taps .chief");
    await click('#taps [data-line="share"]');
    await find(".remarked");
    expect(await read('document.querySelector(".remarked").textContent')).toContain("Copied.");
    await post(`${await find("#line")}/value`, { text: `${CONTROL}v` });
    await expect
      .poll(() => read("line.value"))
      .toMatch(/🟩; Won, .*unaided\.; parlour\.html#inquest/);
    expect(await read("navigator.vendor")).toContain("Apple");
  } finally {
    if (root.includes("session")) await fetch(root, { method: "DELETE" });
    if (driver.pid) process.kill(-driver.pid);
  }
});
