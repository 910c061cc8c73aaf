// Bundles the extension and the report scripts into the Python package, or into the folder given as an argument.

import { mkdir, readdir, readFile, rename, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const source = fileURLToPath(new URL("..", import.meta.url));
const bundle = path.resolve(process.argv[2] ?? path.join(source, "../helper/gistmark/bundle"));

const { FEATURES, automaticScripts } = await importTypeScript("src/shared/features.ts");

const ENTRIES = {
  "extension/background.js": "src/background/main.ts",
  "extension/comment-frame.js": "src/content/comment-frame.ts",
  "extension/comments-loader.js": "src/content/comments-loader.ts",
  "extension/popup.js": "src/popup/main.ts",
  "extension/options.js": "src/options/main.ts",
  "extension/welcome.js": "src/welcome/main.ts",
  "extension/pages.css": "src/controls/pages.css",
  "report-changes.js": "src/overlay/changes/report.ts",
  "report-authors.js": "src/overlay/article/report.ts",
  "report-comments.js": "src/overlay/comments/report.ts",
  "report-history.js": "src/overlay/history/report.ts",
};

const COPIES = {
  "extension/popup.html": "src/popup/popup.html",
  "extension/options.html": "src/options/options.html",
  "extension/welcome.html": "src/welcome/welcome.html",
};

async function importTypeScript(file) {
  const { outputFiles } = await build({ absWorkingDir: source, entryPoints: [file], format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

/** Swaps the file in whole, as a browser may have the folder loaded. */
async function write(name, contents) {
  const target = path.join(bundle, name);
  const draft = `${target}.${process.pid}`;
  await mkdir(path.dirname(target), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, target);
}

async function compile(name, entry, define = {}) {
  const banner = `/* Generated from extension/${entry} by \`npm run build\`. Do not edit. */`;
  const { outputFiles } = await build({
    absWorkingDir: source,
    entryPoints: [entry],
    bundle: true,
    write: false,
    define,
    target: ["chrome123", "firefox140"],
    banner: { js: banner, css: banner },
    // Scripts put their styles into shadow roots, so they take them as text.
    loader: entry.endsWith(".ts") ? { ".css": "text" } : {},
    logLevel: "silent",
  });
  await write(name, outputFiles[0].contents);
}

async function compileFeature({ name, script, mainWorldScript }) {
  await compile(`extension/${name}.js`, `src/${script}`, { FEATURE_NAME: JSON.stringify(name) });
  if (mainWorldScript) await compile(`extension/${name}-main-world.js`, `src/${mainWorldScript}`);
}

async function writeManifest() {
  const manifest = JSON.parse(await readFile(path.join(source, "manifest.json"), "utf8"));
  manifest.content_scripts = automaticScripts().map(({ matches, js, runAt }) => ({ matches, js, run_at: runAt }));
  await write("extension/manifest.json", `${JSON.stringify(manifest, null, 2)}\n`);
}

async function copy(name, file) {
  await write(name, await readFile(path.join(source, file)));
}

/** Browsers want one messages.json a language; the source keeps one file a feature. */
async function mergeMessages(language) {
  const folder = path.join(source, "_locales", language);
  const messages = {};
  for (const file of (await readdir(folder)).sort()) {
    Object.assign(messages, JSON.parse(await readFile(path.join(folder, file), "utf8")));
  }
  await write(`extension/_locales/${language}/messages.json`, `${JSON.stringify(messages, null, 2)}\n`);
}

const icons = await readdir(path.join(source, "icons"));
const languages = await readdir(path.join(source, "_locales"));
const outcomes = await Promise.allSettled([
  ...Object.entries(ENTRIES).map(([name, entry]) => compile(name, entry)),
  ...FEATURES.map(compileFeature),
  writeManifest(),
  ...Object.entries(COPIES).map(([name, file]) => copy(name, file)),
  ...icons.map((icon) => copy(`extension/icons/${icon}`, `icons/${icon}`)),
  ...languages.map(mergeMessages),
]);
for (const { reason } of outcomes.filter(({ status }) => status === "rejected")) {
  console.error(reason.message);
  process.exitCode = 1;
}
