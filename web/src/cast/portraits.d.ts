declare module 'virtual:portraits' {
  /** The address of the folder that has `ID.svg` for each person's portrait, and `ID-MOOD.svg` for a character's. */
  const folder: string;
  export default folder;
}

declare module 'virtual:portrait-choices' {
  /** The ids of the portraits that people can have. */
  const ids: readonly string[];
  export default ids;
}
