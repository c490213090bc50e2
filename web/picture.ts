// Draws the README's picture of the page. Run `npm run picture` after a build.

import { chromium, type Page } from "@playwright/test";

const PHONE = { width: 360, height: 740 };
const GAP = 20;

const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium";
const browser = await chromium.launch({ executablePath });

/** A phone's screen after these tiles have been tapped, as an image element. */
async function screen(link: string, tiles: string[], colorScheme: Scheme): Promise<string> {
  const page = await browser.newPage({ viewport: PHONE, hasTouch: true, colorScheme });
  await page.clock.setFixedTime("2027-03-02T12:00");
  await page.goto(`file://${process.cwd()}/../target/web/parlour.html${link}`);
  await settle(page);
  if (link) await page.getByText("Got it").dispatchEvent("click");
  for (const name of tiles) {
    await page.locator(`[data-name="${name}"]`).dispatchEvent("click");
    await settle(page);
  }
  const png = (await page.screenshot()).toString("base64");
  return `<img src="data:image/png;base64,${png}" style="outline: 1px solid #8888">`;
}

type Scheme = "light" | "dark";
const settle = (page: Page) => page.waitForSelector('[aria-busy="false"]', { state: "attached" });

const screens = [
  await screen("", [], "light"),
  await screen("#inquest?seed=7", ["S4"], "light"),
  await screen("#mirror?seed=140&mirrors=2", ["left 5", "top B", "left 2", "C5", "C5"], "dark"),
];
const viewport = {
  width: screens.length * (PHONE.width + GAP) - GAP + 2,
  height: PHONE.height + 2,
};
const sheet = await browser.newPage({ viewport });
await sheet.setContent(
  `<body style="margin: 1px; display: flex; gap: ${GAP}px">${screens.join("")}`,
);
await sheet.screenshot({ path: "../docs/page.png", omitBackground: true });
await browser.close();
