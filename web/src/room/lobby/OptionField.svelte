<script lang="ts">
  import { writeItems } from '../../api/notation';
  import type { OptionSpec, PersonView, Setting, ShownOption, VariantListing } from '../../api/responses.gen';
  import { itemName } from '../../kit/items';
  import { wordValue } from '../../season/options';
  import { t } from '../../wording';
  import WordsField from './WordsField.svelte';

  interface Props {
    spec: OptionSpec;
    /** The id of the game. */
    game: string;
    variant: VariantListing;
    people: PersonView[];
    value?: ShownOption;
    /** Gets what to send, and what to show until the server answers. With no value, the option goes back to its default. */
    onchange: (setting: Setting, value?: ShownOption) => void;
  }

  let { spec, game, variant, people, value, onchange }: Props = $props();
  const { control, title } = $derived(spec);
  const competitors = $derived(people.filter(({ part }) => part === 'competitor').map(({ name }) => name));
  const usualGarnets = $derived(
    people
      .map(({ part }) =>
        part === 'competitor' || variant.helpers_wager ? variant.allowance || variant.garnets : 0,
      )
      .join(', '),
  );

  const text = $derived(value && 'text' in value ? value.text : value ? wordValue(value, game) : '');
  const isOn = $derived(value?.type === 'switch' ? value.is_on : spec.is_on_by_default);

  /** Who holds each copy of the variant's items. */
  const holders = $derived.by(() => {
    const given = value?.type === 'items' ? value.given : [];
    return variant.items.map(({ id }, at) => {
      const copy = variant.items.slice(0, at).filter((item) => item.id === id).length;
      return given.filter(({ item }) => item === id).at(copy)?.holder ?? '';
    });
  });

  function giveItem(at: number, name: string): void {
    const given = holders
      .with(at, name)
      .flatMap((holder, place) => (holder ? { holder, item: variant.items[place].id } : []));
    onchange(writeItems(given), given.length ? { type: 'items', given } : undefined);
  }

  const setText = (text: string): void => onchange(text, text.trim() ? { type: 'text', text } : undefined);
  const setSwitch = (is_on: boolean): void => onchange(is_on, { type: 'switch', is_on });
  const setWords = (words: string[]): void =>
    onchange(words.join(' '), words.length ? { type: 'words', count: words.length } : undefined);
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
    <WordsField count={value?.type === 'words' ? value.count : 0} onchange={setWords} />
    <span class="muted small">{spec.help}</span>
  </div>
{:else}
  <label>
    {title}
    {#if control.type === 'seat'}
      {@render seatSelect(text, t('by-the-rules'), setText)}
    {:else if control.type === 'switch'}
      <select bind:value={() => isOn, setSwitch}>
        <option value={false}>{t('switch-off')}</option><option value={true}>{t('switch-on')}</option>
      </select>
    {:else}
      <input
        value={text}
        inputmode={control.type === 'number' ? 'numeric' : 'text'}
        placeholder={control.type === 'garnets' ? usualGarnets : spec.default}
        onchange={({ currentTarget }) => setText(currentTarget.value)}
      />
    {/if}
    <span class="muted small">
      {spec.help}
      {#if control.type === 'secret'}{t('option-is-secret')}{/if}
      {#if control.type === 'duration'}{t('option-duration')}{/if}
      {#if control.type === 'number'}{t('option-range', { low: control.low, high: control.high })}{/if}
    </span>
  </label>
{/if}
