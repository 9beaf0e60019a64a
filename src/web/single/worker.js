// Runs the errands of `engine.js`. The packer puts wasm-bindgen's own script before this one.

/** @typedef {{ answer(call: string, milliseconds: number): string, free(): void }} Desk As in `lib.rs`. */
/** @type {((options: { module_or_path: ArrayBuffer }) => Promise<unknown>) & { Desk: new (texts: string) => Desk }} */
// @ts-expect-error That script declares it.
const bindings = wasm_bindgen; // eslint-disable-line no-undef

/** @type {Desk | undefined} */
let desk;

/** @param {string} packed Gzip, in base 64. */
function unpack(packed) {
  const letters = atob(packed);
  const bytes = new Uint8Array(letters.length).map((_, at) => letters.charCodeAt(at));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @param {{ program: string } | { texts: string } | { call: string }} errand */
async function run(errand) {
  if ("call" in errand) return desk?.answer(errand.call, Date.now());
  if ("program" in errand) return void (await bindings({ module_or_path: await unpack(errand.program) }));
  desk?.free();
  desk = new bindings.Desk(errand.texts);
}

onmessage = ({ data }) =>
  run(data).then(
    (done) => postMessage({ done }),
    (error) => postMessage({ fault: String(error) }),
  );
