// A tab with the page in it, worked as a player would.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { bare, prose, responses } from "./native.ts";

export const FILE = resolve(import.meta.dirname, "../../target/web/parlour.html");
export const ADDRESS = pathToFileURL(FILE).href;
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** What a browser's bars leave of a usual phone, and of a small iPhone. */
export const SMALL = [
  { width: 360, height: 640 },
  { width: 375, height: 553 },
] as const;

export class Tab {
  readonly line: Locator;
  readonly story: Locator;
  readonly last: Locator;
  readonly commands: Locator;
  /** How many taps have been made, and where the last was. */
  taps = 0;
  private spot = { x: -99, y: -99 };

  constructor(readonly page: Page) {
    this.line = page.getByRole("textbox", { name: "Your command" });
    this.story = page.locator("#story");
    this.last = page.locator(".turn").last();
    this.commands = page.locator(".command");
  }

  async open(fragment = "", address = ADDRESS): Promise<this> {
    await this.page.goto(address + fragment);
    await this.settle();
    return this;
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  async settle(): Promise<void> {
    await expect(this.story).toHaveAttribute("aria-busy", "false");
  }

  async send(...commands: string[]): Promise<void> {
    await this.line.focus();
    for (const command of commands) {
      await this.page.keyboard.insertText(command);
      await this.page.keyboard.press("Enter");
    }
    await this.settle();
  }

  /** Every line that has been played, with the pencil marks that the story leaves out. */
  async played(): Promise<string[]> {
    const history = await this.page.evaluate(() => localStorage["parlour/history"] as string);
    return history.trimEnd().split("\n").slice(1);
  }

  /** What a screen reader is told during `deed`. */
  async heard(deed: () => Promise<void>): Promise<string> {
    const heard = await this.page.locator("#spoken").evaluateHandle((region) => {
      const heard: string[] = [];
      new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        heard.push(...added.map((node) => node.textContent ?? ""));
      }).observe(region, { childList: true });
      return heard;
    });
    await deed();
    return (await heard.jsonValue()).join("\n");
  }

  /** Leaves no room in the site's storage. */
  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      for (let size = 1 << 22, count = 0; size > 0; count++) {
        try {
          localStorage.setItem(`ballast ${count}`, "x".repeat(size));
        } catch {
          size >>= 1;
        }
      }
    });
  }

  /** How many characters Parlour has in one of the two storages. */
  stored(storage: "localStorage" | "sessionStorage"): Promise<number> {
    return this.page.evaluate(
      (name) => Object.entries(window[name]).flat().join("").length,
      storage,
    );
  }

  async menu(item: string): Promise<void> {
    await this.tap(this.button("Menu"));
    await this.tap(this.page.locator("#menu").getByRole("button", { name: item, exact: true }));
  }

  /** Gives the path of the file that `deed` downloads. */
  async download(deed: () => Promise<void>): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), deed()]);
    const path = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async upload(name: string, content: string | Buffer): Promise<void> {
    const turns = await this.page.locator(".turn").count();
    const [chooser] = await Promise.all([
      this.page.waitForEvent("filechooser"),
      this.menu("Open a file"),
    ]);
    await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await expect(this.page.locator(".turn")).toHaveCount(turns + 1);
  }

  /** The prose of each answer, less what a person is told and a program is not. */
  async answers(): Promise<string[]> {
    const answers = await this.page.locator(".turn").evaluateAll((turns) =>
      turns.map((turn) => {
        const parts = turn.querySelectorAll("h2, dt, dd, p:not(.command, .aside, .link, .legend)");
        return [...parts].map((part) => part.textContent).join(" ");
      }),
    );
    return answers.map(bare);
  }

  async answer(): Promise<string> {
    return (await this.answers()).at(-1) ?? "";
  }

  /** The page says and shows what the native program does after `commands`, the last being `look`. */
  async expectAsAfter(commands: string[]): Promise<void> {
    await this.send("look");
    expect(await this.answer()).toBe(prose(commands).at(-1));
    const name = await this.page.getByRole("grid").getAttribute("aria-label");
    const board = responses(commands)
      .at(-1)
      ?.boards.find((it) => it.name === name);
    const texts = board?.rows
      .flat()
      .filter((tile) => tile.name)
      .map(({ labels }) => {
        return labels.map(({ tag, text }) => (tag ? `${tag} ${text}` : text)).join("");
      });
    const drawn = await this.page
      .locator(".tile:not(.notes) > .face")
      .evaluateAll((faces) =>
        faces.map((face) =>
          [...face.querySelectorAll(":scope > .text")].map((it) => it.textContent).join(""),
        ),
      );
    expect(drawn).toEqual(texts);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  tile(name: string): Locator {
    return this.page.locator(`.tile[data-name="${name}"]`);
  }

  /** One tap or click. It never comes so soon after another at the same spot as to make a double. */
  async tap(target: Locator): Promise<void> {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await target.boundingBox()) ?? {
      x: 0,
      y: 0,
      width: 0,
      height: 0,
    };
    const spot = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(spot.x - this.spot.x, spot.y - this.spot.y) < 28) {
      await this.page.waitForTimeout(420);
    }
    const hasTouch = await this.page.evaluate(() => navigator.maxTouchPoints > 0);
    await (hasTouch ? target.tap() : target.click());
    this.spot = spot;
    this.taps++;
    await this.settle();
  }

  async closeGuide(): Promise<void> {
    if (await this.button("Got it").isVisible()) await this.tap(this.button("Got it"));
  }
}

/** Every test also fails if the page makes a request, throws or breaks its own policy. */
export const test = base.extend<{ tab: Tab; another: () => Promise<Tab> }>({
  context: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("request", (request) => {
      const isThePage = request.isNavigationRequest() && request.url().includes("/parlour.html");
      if (!isThePage && !/^(data|blob):/.test(request.url())) faults.push(request.url());
    });
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(context);
    expect(faults).toEqual([]);
  },
  tab: ({ page }, use) => use(new Tab(page)),
  another: ({ context }, use) => use(async () => new Tab(await context.newPage())),
});

export { expect };
