// Prints a WebAssembly file as loader.js expects it: deflated, in base64.
const wasm = require("fs").readFileSync(process.argv[2]);
console.log(require("zlib").deflateRawSync(wasm, { level: 9 }).toString("base64"));
