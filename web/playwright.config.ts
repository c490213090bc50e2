import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export function browserPath(variable: string, ...names: string[]): string {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  const found = process.env[variable] ?? execSync(`${search} || echo ${names[0]}`).toString();
  return found.trim();
}

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web/results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Some tests are about the time between two taps, which a busy machine can stretch.
  retries: 1,
  // Only to end a hang: no test is about speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 60_000,
    launchOptions: { executablePath: browserPath("CHROMIUM", "chromium", "chromium-browser") },
  },
});
