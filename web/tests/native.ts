// The terminal program, which the page is held to.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "@playwright/test";

const PROGRAM = process.env.PARLOUR ?? resolve(import.meta.dirname, "../../target/debug/parlour");

/** It throws unless the exit code is 0. */
export function parlour(args: string[], commands: string[] = []): string {
  const dataDir = test.info().outputPath("data");
  const input = commands.map((command) => `${command}\n`).join("");
  return execFileSync(PROGRAM, ["--data-dir", dataDir, ...args], { input, encoding: "utf8" });
}

/** The commands that win a deal, such as `key --seed 7`. */
export function solution(deal: string): string[] {
  const lines = parlour(["solve", ...deal.split(" ")]).split("\n");
  return lines.filter((line) => line && !line.startsWith("#") && !line.startsWith("play "));
}

export interface Response {
  text: string;
  status: string;
  actions: string[];
}

/** The answer to each command, in a shell that begins in its lobby. */
export function responses(commands: string[], ...flags: string[]): Response[] {
  const lines = parlour(["--json", ...flags], commands)
    .trimEnd()
    .split("\n");
  return lines.slice(1).map((line) => JSON.parse(line));
}

export const DEALS = [
  "inquest",
  "key",
  "mirror",
  "gungnir",
  "train",
  "train --case short",
  "train --case full",
];
