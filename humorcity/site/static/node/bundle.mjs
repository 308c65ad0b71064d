// bundle.mjs MODULES FOLDER WHEELS: bundles the browser's scripts, and lists what went into them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { importFrom } from "./modules.mjs";

const [modules, outdir, wheels] = process.argv.slice(2);
const { default: esbuild } = await importFrom(modules, "esbuild", "lib", "main.js");

// A wheel's own script is the one that matches its Python. It comes as a call to RequireJS's define.
const fromWheels = {
  name: "wheels",
  setup(build) {
    build.onResolve({ filter: /^wheel:/ }, ({ path }) => ({ path: path.slice("wheel:".length), namespace: "wheel" }));
    build.onLoad({ filter: /./, namespace: "wheel" }, ({ path }) => {
      const script = readFileSync(join(wheels, "share", "jupyter", "nbextensions", path, "index.js"), "utf8");
      return { contents: `export default function (define) {${script}\n}` };
    });
  },
};

const bundle = (names, options) =>
  esbuild.build({
    entryPoints: names.map((name) => fileURLToPath(new URL(`../browser/${name}`, import.meta.url))),
    absWorkingDir: modules,
    nodePaths: [modules],
    plugins: [fromWheels],
    outdir,
    bundle: true,
    minify: true,
    metafile: true,
    logLevel: "error",
    ...options,
  });

const results = await Promise.all([
  // Old browsers must get far enough to say that they are too old.
  bundle(["site.js", "service-worker.js"], { format: "iife", target: "es2017" }),
  bundle(["worker.js", "widgets.js", "controls.css"], { format: "esm" }),
]);
const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
const used = outputs.flatMap(({ inputs }) => Object.keys(inputs).filter((name) => inputs[name].bytesInOutput));
writeFileSync(join(outdir, "inputs.json"), JSON.stringify(used));
