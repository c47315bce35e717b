// Imports that bundle.js provides.
declare module '#wasm/*' {
  /** Unpacks the inlined WebAssembly module. */
  export default function unpack(): Promise<ArrayBuffer>;
}
declare module '*.css' {
  const minified: string;
  export default minified;
}
declare module '*.glsl' {
  const minified: string;
  export default minified;
}
declare module '*.vert' {
  export { default } from '*.glsl';
}
declare module '*.frag' {
  export { default } from '*.glsl';
}
