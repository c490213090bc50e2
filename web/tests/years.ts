// A long-standing player's score book, as release 1.1 would have it but for the indentation.

import type { Page } from "@playwright/test";

const DAILIES = { key: "", mirror: "--mirrors 3", gungnir: "", train: "--case short" };

/** Every daily is won on every day of so many years, up to the day before `today`. */
export async function seedYears(page: Page, years: number, today: string): Promise<void> {
  const records = [];
  for (let days = years * 365; days > 0; days--) {
    const date = new Date(Date.parse(today) - days * 86_400_000).toISOString().slice(0, 10);
    for (const [game, table] of Object.entries(DAILIES)) {
      records.push({
        id: String(records.length).padStart(16, "f"),
        game,
        deal: `play ${game} --seed ${date} ${table}`.trim(),
        status: "won",
        helped: false,
        result: { label: "Time", taken: days % 90, par: days % 70 },
        seed: date,
        table,
        stage: "played",
        begun: `${date}T08:${10 + (days % 50)}:00+01:00`,
        daily: date,
        autosave: `autosave-${game}`,
      });
    }
  }
  const book = JSON.stringify({ format: "parlour-scores", version: 2, records });
  await page.evaluate((text) => localStorage.setItem("parlour/scores", `1\n${text}\n`), book);
}
