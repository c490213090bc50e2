// The terminal program, which the page is held to.

import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { test } from "@playwright/test";
import type { Board } from "parlour-shell";

const PROGRAM = process.env.PARLOUR ?? resolve(import.meta.dirname, "../../target/debug/parlour");

/** It throws unless the exit code is 0. */
export function parlour(args: string[], commands: string[] = []): string {
  const dataDir = test.info().outputPath("data");
  const input = commands.map((command) => `${command}\n`).join("");
  return execFileSync(PROGRAM, ["--data-dir", dataDir, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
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
  boards: Board[];
}

/** The answer to each command, in a shell that begins in its lobby. */
export function responses(commands: string[], ...flags: string[]): Response[] {
  const lines = parlour(["--json", "--with-boards", ...flags], commands)
    .trimEnd()
    .split("\n");
  return lines.slice(1).map((line) => JSON.parse(line));
}

/** Text without its typesetting. */
export function bare(text: string): string {
  const straight = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  return straight.replaceAll("`", "").replace(/\s+/g, " ").trim();
}

/** Each answer, less its drawings. The page has boards. */
export function prose(commands: string[]): string[] {
  const plain = responses(commands, "--plain").map(({ text }) => bare(text));
  return responses(commands).map(({ text }, turn) => {
    // What `--plain` says too, but for the layout of a list's terms.
    const isProse = (line: string) =>
      /\w\w/.test(line) &&
      !/^ {3}/.test(line) &&
      line !== "The mirrors:" &&
      plain[turn]?.includes(bare(line.replace(/^ {2}\S.*? {2,}(?=[A-Z])/, "")));
    return bare(text.split("\n").filter(isProse).join(" "));
  });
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
