// Packs the built extension for each store, into ../dist or the folder given as an argument, and lints Mozilla's copy.

import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import webExt from "web-ext";

const root = fileURLToPath(new URL("../..", import.meta.url));
const built = path.join(root, "helper/gistmark/bundle/extension");
const artifactsDir = path.resolve(process.argv[2] ?? path.join(root, "dist"));

// Stores give out their own ids and refuse a `key`. Each also warns of the other browser's entries.
const { key, minimum_chrome_version, browser_specific_settings, background, ...common } = JSON.parse(
  await readFile(path.join(built, "manifest.json"), "utf8"),
);
const MANIFESTS = {
  chrome: { ...common, minimum_chrome_version, background: { service_worker: background.service_worker } },
  firefox: { ...common, browser_specific_settings, background: { scripts: background.scripts } },
};

for (const [store, manifest] of Object.entries(MANIFESTS)) {
  const sourceDir = await mkdtemp(path.join(tmpdir(), "gistmark-"));
  try {
    await cp(built, sourceDir, { recursive: true });
    await writeFile(path.join(sourceDir, "manifest.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    if (store === "firefox") {
      const { summary } = await webExt.cmd.lint({ sourceDir, boring: true }, { shouldExitProgram: false });
      if (summary.errors > 0) throw new Error("web-ext lint found errors.");
    }
    const filename = `gistmark-${manifest.version}-${store}.zip`;
    await webExt.cmd.build({ sourceDir, artifactsDir, filename, overwriteDest: true }, { showReadyMessage: false });
    console.log(`Wrote ${path.join(artifactsDir, filename)}`);
  } finally {
    await rm(sourceDir, { recursive: true });
  }
}
