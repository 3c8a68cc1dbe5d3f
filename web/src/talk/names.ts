/** A line's pieces, of which every third one is the name, wherever that stands as a word of its own. */
export function splitAtName(text: string, name?: string): string[] {
  if (!name) return [text];
  const escaped = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return text.split(new RegExp(`(^|[^\\p{L}\\p{N}])(${escaped})(?![\\p{L}\\p{N}])`, 'u'));
}

export const hasName = (text: string, name?: string): boolean => splitAtName(text, name).length > 1;
