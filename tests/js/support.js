import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const ROOT = new URL("../../", import.meta.url);
const PYTHON = process.env.SCORPION_PYTHON ?? fileURLToPath(new URL(".venv/bin/python", ROOT));

/** What the function of this name in given.py works out. */
export const fromPython = (name) =>
  JSON.parse(execFileSync(PYTHON, ["-m", "tests.js.given", name], { cwd: ROOT, maxBuffer: 2 ** 30 }));

let dataFiles;

/** Stands in for fetching one of a built site's data files. */
export async function fetchData(name) {
  dataFiles ??= fromPython("data");
  return new Response(Buffer.from(dataFiles[name], "base64"));
}

/** A seeded function that gives a whole number below a limit. */
export function dice(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

/** The options of a long test, which runs only where SWEEPS is set. */
export const SWEEP = { skip: !process.env.SWEEPS && "left to make test-all" };
