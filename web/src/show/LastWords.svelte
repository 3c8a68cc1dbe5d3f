<!-- What the player who has just been eliminated says to the hall. If that is the viewer, they can say it here. -->
<script lang="ts">
  import type { Connection } from '../api/connection.svelte';
  import { LONGEST_LINE } from '../api/constants.gen';
  import Face from '../kit/Face.svelte';
  import { t } from '../wording';
  import Quote from './Quote.svelte';

  interface Props {
    connection: Connection;
    name: string;
    /** That of the death match. Its recap has the next. */
    stage: number;
    isYou: boolean;
  }

  let { connection, name, stage, isYou }: Props = $props();
  let typed = $state('');
  let isSending = $state(false);
  const said = $derived(
    connection.chat.find(
      (line) => line.from === name && line.channel_kind === 'hall' && (line.stage ?? 0) > stage,
    ),
  );
  const hall = $derived(connection.room?.channels.find(({ kind }) => kind === 'hall')?.name);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (!hall || isSending) return;
    isSending = true;
    await connection.act({ type: 'say', channel: hall, text: typed });
    isSending = false;
  }
</script>

{#if said || isYou}
  <section class="arrives" aria-label={t('last-words')}>
    <span class="leaving"><Face {name} mood="wary" /></span>
    <div>
      <h3 class="label">{t('last-words')}</h3>
      {#if said}
        <Quote text={said.text} />
      {:else}
        <form onsubmit={send}>
          <input bind:value={typed} required maxlength={LONGEST_LINE} aria-label={t('your-last-words')} />
          <button>{t('say-last-words')}</button>
        </form>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    --size: 3.4rem;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.7em;
    align-items: center;
  }

  .leaving {
    display: flex;
    filter: grayscale(1);
    animation: fade 3s;
  }

  @keyframes fade {
    from {
      filter: none;
    }
  }

  h3 {
    margin-bottom: 0.2em;
    font-family: var(--text);
  }

  form {
    display: flex;
    gap: 0.4rem;
  }

  button {
    flex: none;
  }
</style>
