/** Runs the library. Each request's bytes go in, and its JSON comes out. */
import packed from "arithmo.wasm.gz";

interface Library {
  memory: WebAssembly.Memory;
  _initialize(): void;
  open(): number;
  prepare(bridge: number, length: number): number;
  call(bridge: number): number;
}

const PROGRESS_EVERY_MS = 100;
let reported = 0;

function progress(share: number): void {
  if (performance.now() - reported < PROGRESS_EVERY_MS) return;
  reported = performance.now();
  postMessage({ share });
}

interface Loaded {
  library: Library;
  bridge: number;
}

async function load(): Promise<Loaded> {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, {
    host: { clock: () => performance.now(), progress },
    wasi_snapshot_preview1: new Proxy({}, { get: () => () => 0 }),
  });
  const library = instance.exports as unknown as Library;
  library._initialize();
  return { library, bridge: library.open() };
}

function call({ library, bridge }: Loaded, request: Uint8Array): string {
  const at = library.prepare(bridge, request.length);
  if (!at) throw new Error("out of memory");
  new Uint8Array(library.memory.buffer).set(request, at);
  const start = library.call(bridge);
  // The memory may have grown, which empties any earlier view of it.
  const memory = new Uint8Array(library.memory.buffer);
  return new TextDecoder().decode(memory.subarray(start, memory.indexOf(0, start)));
}

let loading = load();

self.onmessage = async (event: MessageEvent<Uint8Array>): Promise<void> => {
  try {
    postMessage({ reply: JSON.parse(call(await loading, event.data)) });
  } catch (cause) {
    loading = load();
    postMessage({ reply: { error: `the engine failed (${cause})` } });
  }
};
