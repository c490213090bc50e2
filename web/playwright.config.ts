import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

function launching(variable: string, ...names: string[]) {
  const search = names.map((name) => `command -v ${name}`).join(" || ");
  const found = process.env[variable] ?? execSync(`${search} || echo ${names[0]}`).toString();
  return { launchOptions: { executablePath: found.trim() } };
}

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web/results",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  // Only to end a hang: no test is about speed.
  timeout: 300_000,
  expect: { timeout: 30_000 },
  use: { actionTimeout: 60_000 },
  projects: [
    {
      name: "chromium",
      testIgnore: "firefox.spec.ts",
      use: launching("CHROMIUM", "chromium", "chromium-browser"),
    },
    {
      name: "firefox",
      testMatch: "firefox.spec.ts",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        ...launching("FIREFOX", "firefox", "firefox-esr"),
      },
    },
  ],
});
