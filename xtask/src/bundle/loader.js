// The Rust above, compiled to WebAssembly, and the code that runs it.
const rust = (() => {
  const packed = "PACKED_WASM";
  const wasm = new WebAssembly.Module(require("zlib").inflateRawSync(Buffer.from(packed, "base64")));

  // Runs main() in a fresh instance, so that no call sees another's state.
  // A worker gets this function as text: it can use nothing from around it.
  function execute(wasm, input) {
    const written = { output: [], log: [], panic: [] };
    const view = (at, length) => new Uint8Array(instance.exports.memory.buffer, at >>> 0, length);
    const writer = (chunks) => (at, length) => chunks.push(Buffer.from(view(at, length)));
    const loader = {
      read_input(at, capacity) {
        const chunk = input.subarray(0, capacity);
        view(at, chunk.length).set(chunk);
        input = input.subarray(chunk.length);
        return chunk.length;
      },
      write_output: writer(written.output),
      write_log: writer(written.log),
      write_panic: writer(written.panic),
    };
    const instance = new WebAssembly.Instance(wasm, { loader });
    const text = (chunks) => Buffer.concat(chunks).toString();
    let failure, tooDeep;
    try {
      instance.exports.report_panics();
      if (instance.exports.main(0, 0) !== 0) failure = "main returned an error";
    } catch (error) {
      tooDeep = error instanceof RangeError;
      failure = text(written.panic) || (tooDeep || /out of bounds/.test(error.message)
        ? "the solution has overflowed its stack"
        : "the solution aborted: it ran out of memory or called process::exit");
    }
    return { output: text(written.output), log: text(written.log), failure, tooDeep };
  }

  // The main thread has room for some thousands of frames; a worker can have millions.
  function executeDeep(input) {
    const { Worker, MessageChannel, receiveMessageOnPort } = require("worker_threads");
    const { port1, port2: port } = new MessageChannel();
    const done = new Int32Array(new SharedArrayBuffer(4));
    const script = `
      const { wasm, input, port, done } = require("worker_threads").workerData;
      try {
        port.postMessage((${execute})(wasm, input));
      } catch (error) {
        port.postMessage({ output: "", log: "", failure: String(error) });
      }
      Atomics.store(done, 0, 1);
      Atomics.notify(done, 0);`;
    new Worker(script, {
      eval: true,
      workerData: { wasm, input, port, done },
      transferList: [port],
      resourceLimits: { stackSizeMb: 256 },
    }).unref();
    Atomics.wait(done, 0, 0);
    return receiveMessageOnPort(port1).message;
  }

  function run(input, print) {
    let result = execute(wasm, input);
    if (result.tooDeep) result = executeDeep(input);
    if (result.log) console.error(result.log.replace(/\n$/, ""));
    if (print) process.stdout.write(result.output);
    if (result.failure) throw new Error(result.failure);
    return result.output;
  }

  // JSON, but with integers exact at any size.
  function stringify(value) {
    if (Array.isArray(value)) {
      return `[${value.every(Number.isSafeInteger) ? value : value.map(stringify)}]`;
    }
    if (typeof value === "string") return JSON.stringify(value);
    return String(Number.isInteger(value) ? BigInt(value) : value);
  }

  function parse(text) {
    if (!/\d{16}|NaN|inf/.test(text)) return JSON.parse(text);
    // Each string and number becomes a string that starts with its kind.
    const tagged = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|-?inf|NaN|-?\d[\d.eE+-]*/g, (token) =>
      token[0] === '"' ? `"s${token.slice(1)}` : `"n${token}"`);
    return JSON.parse(tagged, (_, value) => {
      if (typeof value !== "string") return value;
      const body = value.slice(1);
      if (value[0] === "s") return body;
      const number = Number(body.replace("inf", "Infinity"));
      return /^-?\d+$/.test(body) && !Number.isSafeInteger(number) ? BigInt(body) : number;
    });
  }

  return {
    parse,
    stringify,
    call: (args) => parse(run(Buffer.from(args.map(stringify).join("\n")), false)),
    runOnStdin() {
      const chunks = [];
      process.stdin.on("data", (chunk) => chunks.push(chunk));
      process.stdin.on("end", () => run(Buffer.concat(chunks), true));
    },
  };
})();
