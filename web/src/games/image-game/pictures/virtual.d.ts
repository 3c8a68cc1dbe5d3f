declare module 'virtual:pictures' {
  /** The URL of each picture in the deck: index 0 is picture 1. */
  const urls: readonly string[];
  export default urls;
}
