// Packs the shell, the script, the styles and the type into one file. `web/build` runs it.

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

/** The binary's name, the folder of its wasm-bindgen output, its notices, and the page to write. */
const [program = "", bound = "", noticesFile = "", out = ""] = process.argv.slice(2);

function bundle(entry: string, texts: Record<string, string> = {}): string {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    format: "iife",
    target: ["chrome114", "firefox125", "safari17"],
    loader: { ".woff2": "dataurl" },
    // wasm-bindgen names the host once for each function.
    logOverride: { "duplicate-object-key": "silent" },
    alias: { "parlour-host": "./src/host.ts", "parlour-shell": `${bound}/parlour.js` },
    define: { PROGRAM: JSON.stringify(program), ...texts },
  });
  return outputFiles.map((file) => file.text).join("");
}

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// The type's licence must go wherever the type does.
const licence = readFileSync("node_modules/@fontsource/literata/LICENSE", "utf8");
const style = `/* Literata: ${licence.replaceAll("\r", "")} */${bundle("src/page.css")}`;
const script = bundle("src/main.ts", { WORKER: JSON.stringify(bundle("src/worker.ts")) });
// Zopfli makes an ordinary gzip stream, 4% smaller than zlib's best.
const packed = await gzipAsync(readFileSync(`${bound}/parlour_bg.wasm`), { numiterations: 1 });
const shell = Buffer.from(packed).toString("base64");
const notices = readFileSync(noticesFile, "utf8").replaceAll(/<(?=\/script|!--)/gi, "< ");

// The browser itself then sees to it that the page makes no request and runs no other script.
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)} 'wasm-unsafe-eval'`,
  `style-src ${hash(style)}`,
  "worker-src blob:",
  "font-src data:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const scripts = [
  `<script id="notices" type="text/plain">${notices}</script>`,
  `<script id="shell" type="text/plain">${shell}</script>`,
  `<script type="module">${script}</script>`,
].join("");
const page = readFileSync("src/page.html", "utf8")
  .replace("{{policy}}", policy)
  // Until the script has the program's own title.
  .replaceAll("{{title}}", program.charAt(0).toUpperCase() + program.slice(1))
  .replace("<!--style-->", () => `<style>${style}</style>`)
  .replace("<!--scripts-->", () => scripts);

writeFileSync(out, page);
console.log(`${out}: ${Math.ceil(Buffer.byteLength(page) / 1000)} kB`);
