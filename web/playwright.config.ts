import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const chromium =
  process.env.CHROMIUM ?? execSync("command -v chromium || command -v chromium-browser").toString();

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
  use: { launchOptions: { executablePath: chromium.trim() }, actionTimeout: 60_000 },
});
