// Imports that bundle.js provides.
declare module '*.gz' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module '*?script' {
  const bundled: string;
  export default bundled;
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
