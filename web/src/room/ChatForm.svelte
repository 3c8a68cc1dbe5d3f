<script lang="ts">
  let {
    channels,
    onsay,
  }: { channels: string[]; onsay: (channel: string, text: string) => Promise<boolean> } = $props();
  let chosen = $state('');
  let text = $state('');
  const channel = $derived(channels.includes(chosen) ? chosen : channels[0]);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const said = text;
    if (!said.trim()) return;
    text = '';
    if (!(await onsay(channel, said))) text ||= said;
  }

  /** The Enter that ends a Korean or Japanese syllable must not send the line. Safari reports it only by its code. */
  function holdComposition(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.isComposing || event.keyCode === 229)) event.preventDefault();
  }
</script>

<form onsubmit={submit}>
  {#if channels.length > 1}
    <select bind:value={() => channel, (name) => (chosen = name)} aria-label="Channel">
      {#each channels as name (name)}<option>{name}</option>{/each}
    </select>
  {/if}
  <input
    bind:value={text}
    onkeydown={holdComposition}
    aria-label="Message"
    placeholder={channel === 'Hall' ? 'Say something' : `To the ${channel.toLowerCase()} only`}
    maxlength="500"
    autocomplete="off"
    enterkeyhint="send"
  />
  <button>Send</button>
</form>

<style>
  form {
    display: flex;
    gap: 0.5rem;
  }
</style>
