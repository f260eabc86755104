// Runs a program built for wasm32-unknown-unknown, and exits with the code that its `main` returns.
import { readFile } from "node:fs/promises";

const path = process.argv[2];
const { instance } = await WebAssembly.instantiate(await readFile(path));
process.exitCode = instance.exports.main(0, 0);
console.log(`${path} exited with ${process.exitCode}`);
