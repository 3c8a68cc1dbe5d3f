<!-- One of the moves that a game gives its host, such as correcting an answer. -->
<script lang="ts">
  import type { Offered, SlotChoices } from '../api/responses.gen';
  import { spell } from '../kit/table';
  import type { Desk } from './desk';

  let { desk, form }: { desk: Desk; form: Offered } = $props();
  const values = $state<string[]>([]);

  function options(choices: SlotChoices): string[] {
    if (choices.type === 'range')
      return Array.from({ length: choices.high - choices.low + 1 }, (_, at) => `${choices.low + at}`);
    return choices.type === 'among' ? choices.values : [];
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    void desk.order({ type: 'rule', prompt: desk.console.prompt, text: spell(form.usage, values) });
  }
</script>

<form class="stack" {onsubmit}>
  <p class="small muted">{form.help}</p>
  <div class="actions">
    {#each form.slots as { name, choices }, at (at)}
      <select bind:value={values[at]} aria-label={name.toLowerCase()}>
        {#each options(choices) as value (value)}<option>{value}</option>{/each}
      </select>
    {/each}
    <button>{form.verb}</button>
  </div>
</form>

<style>
  form {
    gap: 0.2rem;
  }

  form button {
    flex: none;
    text-transform: capitalize;
  }
</style>
