<script lang="ts">
  import type { OptionSpec, PersonView, VariantListing } from '../../api/responses.gen';
  import { itemName } from '../../kit/items';
  import { wordPlaceholder } from '../../season/programme';
  import { t } from '../../wording';
  import WordsField from './WordsField.svelte';

  interface Props {
    spec: OptionSpec;
    /** The id of the game. */
    game: string;
    variant: VariantListing;
    people: PersonView[];
    value?: string;
    /** An empty value goes back to the default. */
    onchange: (value: string) => void;
  }

  let { spec, game, variant, people, value = '', onchange }: Props = $props();
  /** A season's file can spell them this way. */
  const SWITCHES: Partial<Record<string, string>> = { true: 'yes', false: 'no' };
  const { control, title } = $derived(spec);
  const competitors = $derived(people.filter(({ part }) => part === 'competitor').map(({ name }) => name));
  const usualGarnets = $derived(
    people
      .map(({ part }) =>
        part === 'competitor' || variant.helpers_wager ? variant.allowance || variant.garnets : 0,
      )
      .join(', '),
  );

  /** Who holds each copy of the variant's items. */
  const holders = $derived.by(() => {
    const given = value.split(',').map((pair) => pair.split('=').map((side) => side.trim()));
    return variant.items.map(({ id }, at) => {
      const copy = variant.items.slice(0, at).filter((item) => item.id === id).length;
      return given.filter(([, item]) => item === id)[copy]?.[0] ?? '';
    });
  });

  function giveItem(at: number, name: string): void {
    const pairs = holders
      .with(at, name)
      .flatMap((holder, item) => (holder ? `${holder} = ${variant.items[item].id}` : []));
    onchange(pairs.join(', '));
  }
</script>

{#snippet seatSelect(chosen: string, none: string, choose: (name: string) => void)}
  <select bind:value={() => chosen, choose}>
    <option value="">{none}</option>
    {#each competitors as name (name)}<option>{name}</option>{/each}
  </select>
{/snippet}

{#if control.type === 'items'}
  {#each variant.items as { id, help }, at (at)}
    <label>
      {t('item', { item: itemName(id, game) })}
      {@render seatSelect(holders[at], t('no-holder'), (name) => giveItem(at, name))}
      <span class="muted small">{help}</span>
    </label>
  {/each}
{:else if control.type === 'words'}
  <div class="stack" role="group" aria-label={title}>
    <WordsField {value} {onchange} />
    <span class="muted small">{spec.help}</span>
  </div>
{:else}
  <label>
    {title}
    {#if control.type === 'seat'}
      {@render seatSelect(value, t('by-the-rules'), onchange)}
    {:else if control.type === 'switch'}
      <select bind:value={() => SWITCHES[value] ?? (value || spec.default), onchange}>
        <option value="no">{t('switch-off')}</option><option value="yes">{t('switch-on')}</option>
      </select>
    {:else}
      <input
        value={wordPlaceholder(value)}
        inputmode={control.type === 'number' ? 'numeric' : 'text'}
        placeholder={control.type === 'garnets' ? usualGarnets : spec.default}
        onchange={({ currentTarget }) => onchange(currentTarget.value)}
      />
    {/if}
    <span class="muted small">
      {spec.help}
      {#if control.type === 'secret'}{t('option-is-secret')}{/if}
      {#if control.type === 'number'}{t('option-range', { low: control.low, high: control.high })}{/if}
    </span>
  </label>
{/if}
