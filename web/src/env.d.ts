/** The bundled worker, which build.mjs supplies. */
declare const WORKER_SOURCE: string;

declare module "arithmo.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
