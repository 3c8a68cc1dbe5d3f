// Neither package exports types for what is used here.
declare module 'css-has-pseudo/browser' {
  export default function trackHas(document: Document, options: { forcePolyfill: boolean }): void;
}

declare module 'doiuse' {
  export default function doiuse(options: { browsers: string[]; ignore: string[] }): import('postcss').Plugin;
}
