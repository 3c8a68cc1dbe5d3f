<!-- One of a host's moves, as a form with a field for each slot. -->
<script lang="ts">
  import { fillSlots } from '../api/notation';
  import type { Offered } from '../api/responses.gen';
  import { t } from '../wording';

  import type { Desk } from './desk';

  let { desk, form }: { desk: Desk; form: Offered } = $props();
  const values = $state<(string | number)[]>([]);

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (
      !(await desk.order({ type: 'rule', prompt: desk.console.prompt, text: fillSlots(form.usage, values) }))
    )
      return;
    form.slots.forEach(({ choices }, at) => 'longest' in choices && (values[at] = ''));
  }
</script>

<form class="row" {onsubmit}>
  <p class="small muted">{form.help}</p>
  {#each form.slots as { name, choices }, at (at)}
    <label class={{ long: 'longest' in choices }}>
      <span class="label">{t('slot', { name: name.toLowerCase() })}</span>
      {#if choices.type === 'range'}
        <input type="number" bind:value={values[at]} min={choices.low} max={choices.high} required />
      {:else if choices.type === 'among'}
        <select bind:value={values[at]}>
          {#each choices.values as value (value)}<option>{value}</option>{/each}
        </select>
      {:else}
        <input
          bind:value={values[at]}
          maxlength={'longest' in choices ? choices.longest : undefined}
          autocomplete="off"
          required
        />
      {/if}
    </label>
  {/each}
  <button class="primary">{form.slots.length ? t('send') : t('verb', { verb: form.verb })}</button>
</form>

<style>
  form {
    align-items: end;
  }

  p {
    width: 100%;
  }

  label {
    flex: 0 1 7rem;
  }

  button {
    text-transform: capitalize;
  }

  .long {
    flex: 1 1 10rem;
  }
</style>
