declare module "*.woff2" {
  const bytes: Uint8Array;
  export default bytes;
}

declare module "*.wasm" {
  const wasmModule: WebAssembly.Module;
  export default wasmModule;
}
