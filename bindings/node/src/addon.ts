// Finds and loads the native module. Each entry point imports this file first, so that in a bundle its error comes
// before the bundler's own, which name no remedy.

// An ES module bundle has no `__filename`, and cannot `require` even Node's own modules.
if (typeof __filename === "undefined" || !__filename.endsWith("addon.js")) throw bundledError();

const { existsSync }: typeof import("node:fs") = require("node:fs");
const { join }: typeof import("node:path") = require("node:path");

function bundledError(): Error {
  return new Error(
    "turnstore has a native module, so it cannot be bundled. " +
      'With Next.js, set serverExternalPackages: ["turnstore"] in next.config. With esbuild, pass --external:turnstore.',
  );
}

function load(): unknown {
  // Turbopack keeps the file's name, in a folder that does not exist.
  if (!existsSync(__filename)) throw bundledError();

  const abi = process.platform === "linux" ? "-gnu" : process.platform === "win32" ? "-msvc" : "";
  const platform = `${process.platform}-${process.arch}${abi}`;
  const released = `turnstore-${platform}`;
  // Next.js deploys the files whose paths it can read here. It must not follow the `require`, or its bundler fails first.
  const builtHere = join(__dirname, `turnstore.${process.platform}-${process.arch}.node`);
  const installedBeside = join(__dirname, `../../${released}/turnstore.${platform}.node`);
  const found = existsSync(builtHere) ? builtHere : existsSync(installedBeside) ? installedBeside : released;
  try {
    return require(/* webpackIgnore: true */ found);
  } catch (cause) {
    throw new Error(
      `turnstore cannot load ${released}, which holds its native module. Install turnstore on this machine with its ` +
        "optional dependencies, or from its git URL if there is no such package for this platform.",
      { cause },
    );
  }
}

export const addon = load();
