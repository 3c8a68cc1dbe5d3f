<!-- The moment at which the player learns that an ally has turned on them. It stays until they have answered it. -->
<script lang="ts">
  import type { StoryMoment } from '../api/responses.gen';
  import Face from '../kit/Face.svelte';
  import type { Rooms } from '../talk/rooms.svelte';
  import { t } from '../wording';

  let { rooms, betrayal, onclose }: { rooms: Rooms; betrayal: StoryMoment; onclose: () => void } = $props();
  const traitor = $derived(betrayal.by);

  function confront(): void {
    rooms.show(rooms.keyWith(traitor));
    onclose();
  }
</script>

<section
  class="stack centred"
  aria-label={t('betrayed')}
  {@attach (section) => section.scrollIntoView({ block: 'nearest' })}
>
  <div class="stack" role="alert">
    <h2>{t('betrayed')}</h2>
    <span class="traitor"><Face name={traitor} mood="hostile" /></span>
    <p>{betrayal.text}</p>
    {#if betrayal.reason}<p><q>{betrayal.reason}</q></p>{/if}
  </div>
  <div class="actions">
    <button onclick={onclose}>{t('not-now')}</button>
    <button class="primary" onclick={confront}>{t('confront', { traitor })}</button>
  </div>
</section>

<style>
  section {
    padding: 1rem;
    border: 2px solid var(--garnet-light);
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 40%, #7c132d, #220a12 75%);
    animation: strike 500ms;
  }

  h2 {
    font-size: 2rem;
    letter-spacing: 0.06em;
  }

  .traitor {
    --size: 5.5rem;
    display: flex;
    justify-self: center;
    border-radius: 50%;
    box-shadow: 0 0 28px var(--garnet-light);
  }

  .traitor,
  p {
    animation: arrive 300ms var(--suspense) backwards;
  }

  @keyframes strike {
    from {
      opacity: 0;
      filter: brightness(3);
    }
  }
</style>
