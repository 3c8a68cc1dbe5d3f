<!-- One match of a schedule: its game, from those that fit, and its options. -->
<script lang="ts">
  import { api } from '../api/http';
  import type { Fixture, KeyPath, OptionSpec, Setting, ShownOption, Stakes } from '../api/responses.gen';
  import OptionField from '../room/lobby/OptionField.svelte';
  import { inWords } from '../season/options';
  import { PICKER } from '../season/programme';
  import { language, t } from '../wording';
  import { SET_BY_SEASON } from './constants.gen';
  import Faults from './Faults.svelte';
  import { invent, shownOptions } from './schedule';
  import type { Workshop } from './workshop.svelte';

  interface Props {
    shop: Workshop;
    label: string;
    stakes: Stakes;
    place: KeyPath;
    fitting: Fixture[];
    fixture: Fixture;
  }

  let { shop, label, stakes, place, fitting, fixture = $bindable() }: Props = $props();
  const NEW = '+';
  const own = $derived(Object.entries(shop.plan.own ?? {}));
  const isOwn = $derived(own.some(([id]) => id === fixture.game));
  const listing = $derived(isOwn ? undefined : shop.games.find(({ id }) => id === fixture.game));
  const variant = $derived(
    listing?.variants.find(({ id }) => id === fixture.variant) ?? listing?.variants[0],
  );
  const choices = $derived(
    shop.games
      .flatMap((game) => {
        const variants = game.variants.filter((each) => each.stakes === stakes);
        return variants.map(({ id, name }) => ({
          value: `${game.id} ${id}`,
          game: game.id,
          variant: id,
          name: variants.length > 1 ? `${game.name}: ${name}` : game.name,
          length: isDaily
            ? game.by_day?.is_live
              ? t('live')
              : t('in-rounds')
            : t('minutes', { n: game.minutes }),
          fits: fitting.some((each) => each.game === game.id && each.variant === id),
        }));
      })
      .toSorted((a, b) => a.name.localeCompare(b.name, language)),
  );
  const isDaily = $derived(shop.plan.tempo === 'daily');
  const given = $derived(shownOptions(fixture, isDaily, variant?.options ?? []));
  let isOpen = $state(false);

  /** A schedule cannot name a seat, since its cast is not yet known. */
  const isSettable = ({ key, control }: OptionSpec): boolean =>
    control.type !== 'seat' && !SET_BY_SEASON.some((each) => each === key) && (key !== 'live' || isDaily);

  async function choose(value: string): Promise<void> {
    const choice = choices.find((each) => each.value === value);
    const game = value === NEW ? invent(shop.plan) : (choice?.game ?? value);
    fixture = { game, variant: choice?.variant };
    // If the usual games cannot be fetched, the check says that there are none to pick from.
    if (game === PICKER)
      shop.plan.picker ??= (await api.plan('fan-season').catch(() => undefined))?.plan.picker;
  }

  function set({ key, control }: OptionSpec, setting: Setting, value?: ShownOption): void {
    delete fixture.evening?.[key];
    delete fixture.daily?.[key];
    fixture.options ??= {};
    const isNumber = control.type === 'number' && value?.type === 'text' && /^-?\d{1,9}$/.test(value.text);
    if (value) fixture.options[key] = isNumber ? Number(setting) : setting;
    else Reflect.deleteProperty(fixture.options, key);
  }
</script>

<div>
  <label>
    <span class="label">{label}</span>
    <select
      bind:value={() => (variant ? `${fixture.game} ${variant.id}` : fixture.game), choose}
      aria-invalid={shop.faults(place).length > 0}
    >
      {#each [true, false] as fits (fits)}
        <optgroup label={fits ? t('fitting') : t('unfitting')} disabled={!fits}>
          {#each choices.filter((choice) => choice.fits === fits) as { value, name, length } (value)}
            <option {value}>{name} · {length}</option>
          {/each}
        </optgroup>
      {/each}
      <optgroup label={t('other-choices')}>
        {#if stakes === 'death-match'}<option value={PICKER}>{t('players-pick')}</option>{/if}
        {#each own as [id, { name }] (id)}<option value={id}>{name}</option>{/each}
        <option value={NEW}>{t('new-game')}</option>
      </optgroup>
    </select>
  </label>
  <Faults causes={shop.faults(place)} />
  {#if listing && variant}
    <details bind:open={isOpen} class="small">
      <summary>
        {inWords(given, variant.options, fixture.game) || t('options')}
      </summary>
      {#if isOpen}
        <div class="stack">
          <p class="muted">{listing.summary[0]}</p>
          {#each variant.options.filter(isSettable) as spec (spec.key)}
            <OptionField
              {spec}
              game={fixture.game}
              {variant}
              people={[]}
              value={given[spec.key]}
              onchange={(setting, value) => set(spec, setting, value)}
            />
          {/each}
        </div>
      {/if}
    </details>
  {:else if isOwn}
    <p class="small muted note">{t('write-rules')}</p>
  {/if}
</div>

<style>
  select[aria-invalid='true'] {
    border-color: var(--garnet-light);
  }

  summary,
  .note {
    padding-block: 0.3rem;
  }
</style>
