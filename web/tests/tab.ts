// A tab with the page in it, worked as a player would.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export const FILE = resolve(import.meta.dirname, "../../target/web/parlour.html");
export const ADDRESS = pathToFileURL(FILE).href;
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export class Tab {
  readonly line: Locator;
  readonly story: Locator;
  readonly last: Locator;

  constructor(readonly page: Page) {
    this.line = page.getByRole("textbox", { name: "Your command" });
    this.story = page.locator("#story");
    this.last = page.locator(".turn").last();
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
    await this.page.getByRole("button", { name: "Menu" }).click();
    await this.page.locator("#menu").getByRole("button", { name: item, exact: true }).click();
    await this.settle();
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

  /** Each answer as it is shown, less what a person is told and a program is not. */
  async answers(): Promise<string[]> {
    const answers = await this.page.locator(".turn").evaluateAll((turns) =>
      turns.map((turn) => {
        const parts = turn.querySelectorAll("h2, dt, dd, pre, p:not(.command, .aside, .link)");
        // A program gets a drawing's wide form, but Night Train's timetable as it was released.
        const isReleased = turn.textContent.includes("theft    |");
        const unsent = turn.querySelector(".wide") && !isReleased ? ".narrow" : ".wide";
        return [...parts]
          .filter((part) => !part.matches(unsent))
          .map((part) => part.textContent)
          .join(" ");
      }),
    );
    return answers.map(bare);
  }

  async answer(): Promise<string> {
    return (await this.answers()).at(-1) ?? "";
  }
}

/** Text without its typesetting. */
export function bare(text: string): string {
  const straight = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  return straight.replaceAll("`", "").replace(/\s+/g, " ").trim();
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
