// Prints main.wasm as loader.js expects it: deflated, in base64.
const wasm = require("fs").readFileSync("main.wasm");
console.log(require("zlib").deflateRawSync(wasm, { level: 9 }).toString("base64"));
