// Packs the shell, the script, the styles and the type into one file. `web/build` runs it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const OUT = "../target/web";
const LIMIT = 1_500_000;

function bundle(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    target: ["chrome114", "firefox125", "safari17"],
    loader: { ".woff2": "dataurl" },
    // wasm-bindgen names the host once for each function.
    logOverride: { "duplicate-object-key": "silent" },
    alias: { "parlour-host": "./src/host.ts" },
  });
  return outputFiles.map((file) => file.text).join("");
}

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// The type's licence must go wherever the type does.
const licence = readFileSync("node_modules/@fontsource/literata/LICENSE", "utf8");
const style = `/* Literata: ${licence.replaceAll("\r", "")} */${bundle("src/page.css")}`;
const script = bundle("src/main.ts");
const shell = gzipSync(readFileSync(`${OUT}/shell/parlour_bg.wasm`), { level: 9 });

// The browser itself then sees to it that the page makes no request and runs no other script.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "font-src data:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const scripts = `<script id="shell" type="text/plain">${shell.toString("base64")}</script><script type="module">${script}</script>`;
const page = readFileSync("src/page.html", "utf8")
  .replace("{{policy}}", policy)
  .replace("<!--style-->", () => `<style>${style}</style>`)
  .replace("<!--scripts-->", () => scripts);

writeFileSync(`${OUT}/parlour.html`, page);
const size = Buffer.byteLength(page);
console.log(`target/web/parlour.html: ${Math.ceil(size / 1000)} kB`);
if (size > LIMIT) {
  console.error(`That is over the limit of ${LIMIT / 1000} kB. Find what has grown.`);
  process.exitCode = 1;
}
