<!-- The variant, tempo and options. It is built from the catalogue, so no game has a form of its own. -->
<script lang="ts">
  import { writeOption } from '../../api/notation';
  import type {
    Listing,
    RoomView,
    Setting,
    ShownOption,
    Terms,
    VariantListing,
  } from '../../api/responses.gen';
  import CalendarField from '../../day/CalendarField.svelte';
  import { inWords } from '../../season/options';
  import { planKey } from '../../shell/repertoire.svelte';
  import { roomPath, route } from '../../shell/route.svelte';
  import { firstCalendar, TEMPOS } from '../../shell/tempos';
  import { t } from '../../wording';
  import OptionField from './OptionField.svelte';

  interface Props {
    room: RoomView;
    game: Listing;
    variant: VariantListing;
    /** Only the owner has one. */
    onchange?: (terms: Terms) => void;
  }

  let { room, game, variant, onchange }: Props = $props();
  // Quick changes build on each other before the server has confirmed the first.
  let terms = $derived(room.terms);
  let values = $derived(room.option_values);
  const startsOpen = $derived(variant.items.length > 0 || game.stakes === 'season');
  let isOpen = $derived(startsOpen);
  const options = $derived(
    variant.options.filter(
      ({ key, control: { type } }) =>
        (key !== 'live' || terms.tempo === 'daily') &&
        type !== 'plan' &&
        (type !== 'secret' || (room.console && room.you === null)),
    ),
  );
  const changed = $derived(inWords(without(planKey(game)), variant.options, game.id));

  function without(unwanted: string | undefined): Record<string, ShownOption> {
    return Object.fromEntries(Object.entries(values).filter(([key]) => key !== unwanted));
  }

  function set(change: Partial<Terms>): void {
    terms = { ...terms, ...change };
    onchange?.(terms);
  }

  function setOption(key: string, setting: Setting, value?: ShownOption): void {
    values = value ? { ...values, [key]: value } : without(key);
    set({ options: { ...terms.options, [key]: writeOption(setting) } });
  }

  /** Keeps the options that both variants have. Garnets and items are dealt by a variant's own parts. */
  function setVariant(id: string): void {
    const specs = game.variants.find((each) => each.id === id)?.options ?? [];
    const kept = specs.filter(
      ({ key, control }) => key in terms.options && !['garnets', 'items'].includes(control.type),
    );
    set({ variant: id, options: Object.fromEntries(kept.map(({ key }) => [key, terms.options[key]])) });
  }
</script>

<section class="panel stack">
  <h2>{t('terms')}</h2>
  <fieldset class="stack" disabled={!onchange}>
    {#if onchange && terms.options[planKey(game) ?? '']}
      <a class="button" href="{roomPath(route.room ?? '')}/build">{t('change-schedule')}</a>
    {/if}
    {#if game.variants.length > 1}
      <label>
        {t('variant')}
        <select bind:value={() => variant.id, setVariant}>
          {#each game.variants as { id, name } (id)}<option value={id}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    <label>
      {t('clock')}
      <select
        bind:value={
          () => terms.tempo, (tempo) => set({ tempo, calendar: tempo === 'daily' ? firstCalendar() : null })
        }
      >
        {#each Object.entries(TEMPOS) as [tempo, name] (tempo)}<option value={tempo}>{name}</option>{/each}
      </select>
    </label>
    {#if terms.calendar}<CalendarField
        calendar={terms.calendar}
        onchange={(calendar) => set({ calendar })}
      />{/if}
    {#if onchange}
      <details bind:open={isOpen}>
        <summary>{t('options')}</summary>
        <div class="options">
          {#each options as spec (variant.id + spec.key)}
            <OptionField
              {spec}
              game={game.id}
              {variant}
              people={room.people}
              value={values[spec.key]}
              onchange={(setting, value) => setOption(spec.key, setting, value)}
            />
          {/each}
        </div>
      </details>
    {:else if changed}
      <p>{t('options-changed', { changed })}</p>
    {/if}
  </fieldset>
</section>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .options {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: 1rem;
    align-items: start;
  }
</style>
