<!-- The controls of a game of passwords: choosing one, and in a turn a built question, a free one or a guess. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { GameTypes } from '../../api/notation';
  import { t } from '../../wording';
  import type { Table } from '../table';
  import Typed from '../Typed.svelte';
  import type { QuestionMenu } from './menu';
  import QuestionBuilder from './QuestionBuilder.svelte';

  type PasswordMove = 'password CODE' | 'ask QUESTION' | 'question TEXT' | 'guess CODE';

  interface Props {
    table: Table<GameTypes<Record<PasswordMove, [string]>>>;
    menu: QuestionMenu;
    /** Whether a question about a range is barred. */
    isExact?: boolean;
    /** Whether to offer nothing for now. */
    isOnHold?: boolean;
    /** They go beside the ways to ask. */
    children?: Snippet;
  }

  let { table, menu, isExact, isOnHold, children }: Props = $props();
  const MODES = [
    ['ask QUESTION', () => t('mode-build')],
    ['question TEXT', () => t('mode-own-words')],
    ['guess CODE', () => t('mode-guess')],
  ] as const;
  const length = $derived(table.longest('password CODE') ?? table.longest('guess CODE'));
  const code = $derived({
    table,
    shape: new RegExp(`^[${menu.alphabet}]{${length}}$`, 'i'),
    rule: t('password-rule', { n: length ?? 0, hasLetters: menu.has_letters }),
    isNumeric: !menu.has_letters,
  });
  const modes = $derived(
    MODES.filter(
      ([verb]) =>
        !isOnHold && table.offers(verb) && (verb !== 'question TEXT' || !table.person(table.far)?.bot),
    ),
  );
  let chosen = $state<PasswordMove>('ask QUESTION');
  const mode = $derived((modes.find(([verb]) => verb === chosen) ?? modes.at(0))?.[0]);
</script>

{#if table.offers('password CODE')}
  <Typed {...code} verb="password CODE" label={t('your-password')}>{t('seal')}</Typed>
{/if}
{#if mode}
  <div class="choices">
    {#each modes as [verb, name] (verb)}<button
        data-leads-to={verb.split(' ')[0]}
        aria-pressed={mode === verb}
        onclick={() => (chosen = verb)}
      >
        {name()}
      </button>{/each}
    {@render children?.()}
  </div>
{/if}
<!-- It stays in the page between turns, so that it keeps its last question. -->
{#if table.playing}<div class="stack controls" hidden={mode !== 'ask QUESTION'}>
    <QuestionBuilder {table} {menu} {isExact} />
  </div>{/if}
{#if mode === 'guess CODE'}
  <Typed {...code} verb="guess CODE" label={t('your-guess')}>{t('guess')}</Typed>
{:else if mode === 'question TEXT'}
  <Typed {table} verb="question TEXT" label={t('your-question')}>{t('send')}</Typed>
{/if}

<style>
  [hidden] {
    display: none;
  }
</style>
