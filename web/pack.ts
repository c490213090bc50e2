// Packs the shell, the script, the styles and the type into one file, and lays that out again as a
// site that can be installed. `web/build` runs it.

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import { buildSync } from "esbuild";

/** The binary's name, its notices, the folder of its icons, and the folder to write to. */
const [program = "", noticesFile = "", icons = "", out = ""] = process.argv.slice(2);
const bound = `${out}/shell`;
const PAPER = "#faf6ec";

function bundle(entry: string, values: Record<string, unknown> = {}): string {
  const constants = Object.entries({ PROGRAM: program, ...values });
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
    define: Object.fromEntries(constants.map(([name, it]) => [name, JSON.stringify(it)])),
  });
  return outputFiles.map((file) => file.text).join("");
}

const hash = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

// The type's licence must go wherever the type does.
const licence = readFileSync("node_modules/@fontsource/literata/LICENSE", "utf8");
const style = `/* Literata: ${licence.replaceAll("\r", "")} */${bundle("src/page.css")}`;
const script = bundle("src/main.ts", { WORKER: bundle("src/worker.ts") });
const module = readFileSync(`${bound}/parlour_bg.wasm`);
// Only the program knows its title.
const title = await new Promise<string>((tell) => {
  new Function("wasm", "tell", bundle("src/title.ts"))(module, tell);
});
// Zopfli makes an ordinary gzip stream, 4% smaller than zlib's best.
const packed = await gzipAsync(module, { numiterations: 1 });
const shell = Buffer.from(packed).toString("base64");
const notices = readFileSync(noticesFile, "utf8").replaceAll(/<(?=\/script|!--)/gi, "< ");

// The browser itself then sees to it that the page runs no other script, and asks only its `host` for anything.
const policy = (host: string) =>
  [
    "default-src 'none'",
    `script-src ${hash(script)} 'wasm-unsafe-eval'`,
    `style-src ${hash(style)}`,
    `worker-src blob: ${host}`,
    `img-src data: ${host}`,
    `manifest-src ${host || "'none'"}`,
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");

const scripts = [
  `<script id="notices" type="text/plain">${notices}</script>`,
  `<script id="shell" type="text/plain">${shell}</script>`,
  `<script type="module">${script}</script>`,
].join("");
const page = (host: string, ...links: string[]) =>
  readFileSync("src/page.html", "utf8")
    .replace("{{policy}}", policy(host))
    .replaceAll("{{title}}", () => title.replaceAll("&", "&amp;").replaceAll("<", "&lt;"))
    .replace("<!--site-->", links.join(""))
    .replace("<!--style-->", () => `<style>${style}</style>`)
    .replace("<!--scripts-->", () => scripts);

const single = page("");
writeFileSync(`${out}/${program}.html`, single);
console.log(`${out}/${program}.html: ${Math.ceil(Buffer.byteLength(single) / 1000)} kB`);

const icon = (size: number, purpose: string) => {
  return { src: `icon-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose };
};
const site = {
  "index.html": page(
    "'self'",
    '<link rel="manifest" href="manifest.json">',
    '<link rel="apple-touch-icon" href="icon-192.png">',
  ),
  "manifest.json": JSON.stringify({
    name: title,
    start_url: "./",
    display: "standalone",
    background_color: PAPER,
    theme_color: PAPER,
    icons: [icon(192, "any"), icon(512, "any"), icon(512, "maskable")],
  }),
  "icon-192.png": readFileSync(`${icons}/icon-192.png`),
  "icon-512.png": readFileSync(`${icons}/icon-512.png`),
};
const version = createHash("sha256");
mkdirSync(`${out}/site`, { recursive: true });
for (const [name, content] of Object.entries(site)) {
  writeFileSync(`${out}/site/${name}`, content);
  version.update(content);
}
// Some hosts redirect from index.html to its folder, and a redirect cannot be served from a cache.
const FILES = Object.keys(site).map((name) => name.replace("index.html", "./"));
const VERSION = version.digest("hex").slice(0, 16);
writeFileSync(`${out}/site/service.js`, bundle("src/service.ts", { FILES, VERSION }));
console.log(`${out}/site/: the same page, to host and install`);
