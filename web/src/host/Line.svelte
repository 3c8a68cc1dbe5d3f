<!-- One line of text, and the button that sends it. -->
<script lang="ts">
  import { LONGEST_LINE } from '../api/constants.gen';
  let {
    label,
    action,
    onsend,
  }: { label: string; action: string; onsend: (text: string) => Promise<boolean> } = $props();
  let text = $state('');
  let isSending = false;

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    if (await onsend(text)) text = '';
    isSending = false;
  }
</script>

<form class="actions" {onsubmit}>
  <input
    bind:value={text}
    aria-label={label}
    placeholder={label}
    maxlength={LONGEST_LINE}
    autocomplete="off"
    required
  />
  <button>{action}</button>
</form>

<style>
  form button {
    flex: none;
  }
</style>
