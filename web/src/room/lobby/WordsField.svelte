<!-- An option that is a word list, taken from a text file. -->
<script lang="ts">
  import { WORD_LENGTHS } from '../../games/anagrams/constants.gen';
  import FileButton from '../../shell/FileButton.svelte';
  import { t } from '../../wording';

  let { count, onchange }: { count: number; onchange: (words: string[]) => void } = $props();
  /** Of the file, and of the words that are sent on. */
  const [LARGEST_FILE, LARGEST_LIST] = [32 << 20, 250 << 10];
  const PLAYABLE = new RegExp(`^[a-z]{${WORD_LENGTHS.start},${WORD_LENGTHS.end}}$`);
  let problem = $state('');

  /** Windows editors can save UTF-16, with a mark at the start. */
  async function decode(file: File): Promise<string> {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const encoding = bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8';
    return new TextDecoder(encoding).decode(bytes);
  }

  const wordsIn = (line: string): string[] =>
    line
      .split(/[\s,;|]+/)
      .filter((word) => /\p{L}/u.test(word))
      .map((word) => word.replace(/^\p{P}+|\p{P}+$/gu, ''));

  /** A dictionary is too large to send whole, so it is read here, by the same rule as the server's. */
  async function load(file: File): Promise<void> {
    const text = file.size > LARGEST_FILE ? undefined : await decode(file);
    const lines = text?.toLowerCase().split(/\r\n?|\n/) ?? [];
    const isOneLine = lines.filter((line) => line.trim()).length === 1;
    const entries = lines.map((line) => wordsIn(isOneLine ? line : line.split('/')[0]));
    const crowded = isOneLine ? -1 : entries.findIndex((entry) => entry.length > 1);
    const tokens = entries.flat();
    const words = [...new Set(tokens.filter((word) => PLAYABLE.test(word)))];
    if (text === undefined) problem = t('words-file-too-large');
    else if (crowded >= 0) problem = t('words-crowded', { line: crowded + 1 });
    else if (!words.length) problem = t('words-none');
    else problem = words.join(' ').length > LARGEST_LIST ? t('words-too-many') : '';
    if (!problem) onchange(words);
  }
</script>

<FileButton accept=".txt,.csv,text/plain" onfile={load}>{t('words-choose')}</FileButton>
{#if problem}<span class="error small" role="alert">{problem}</span>{/if}
{#if count}
  <span class="row small" role="status">
    {t('words-in-use', { n: count })}
    <button class="quiet" onclick={() => onchange([])}>{t('words-remove')}</button>
  </span>
{/if}
