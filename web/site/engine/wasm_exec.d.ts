// The build makes wasm_exec.js from Go's own loader: see web/tool/build.go.

/** Returns a Go runtime that takes `scope` for the global object. */
export function goRuntime(scope: object): {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};
