// Runs the requests of `engine.js`. The packer puts wasm-bindgen's own script before this one.

/** @typedef {{ answer(call: string, milliseconds: number): string, reload(texts: string): void, free(): void }} Handler As in `lib.rs`. */
/** @type {((options: { module_or_path: ArrayBuffer }) => Promise<unknown>) & { Handler: new (texts: string) => Handler }} */
// @ts-expect-error That script declares it.
const bindings = wasm_bindgen; // eslint-disable-line no-undef

/** @type {Handler | undefined} */
let desk;

/** @param {string} packed Gzip, in base 64. */
function unpack(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  // In WebKit, the worker of a page on disk may not read a Blob.
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {{ program: string } | { texts: string, afresh: boolean } | { call: string }} request */
async function run(request) {
  if ("call" in request) return desk?.answer(request.call, Date.now());
  if ("program" in request) return void (await bindings({ module_or_path: await unpack(request.program) }));
  if (desk && !request.afresh) return desk.reload(request.texts);
  desk?.free();
  desk = new bindings.Handler(request.texts);
}

onmessage = ({ data }) =>
  run(data).then(
    (done) => postMessage({ done }),
    (error) => postMessage({ fault: String(error) }),
  );
