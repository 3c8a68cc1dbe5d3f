<!-- Every portrait for people, as buttons. -->
<script lang="ts">
  import choices from 'virtual:portrait-choices';
  import folder from 'virtual:portraits';
  import { t } from '../wording';

  interface Props {
    chosen?: string | null;
    taken?: string[];
    onpick: (portrait: string) => void;
  }

  let { chosen, taken = [], onpick }: Props = $props();
</script>

<div>
  {#each choices as portrait (portrait)}
    <button
      type="button"
      aria-pressed={portrait === chosen}
      disabled={portrait !== chosen && taken.includes(portrait)}
      onclick={() => onpick(portrait)}
    >
      <img src="{folder}{portrait}.svg" alt={t('portrait', { portrait })} draggable="false" />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 5.5rem));
    gap: 0.4rem;
    justify-content: center;
  }

  button {
    padding: 3px;
    border: 3px solid transparent;
    border-radius: 50%;
    background: none;
  }

  button[aria-pressed='true'] {
    border-color: var(--brass);
  }

  button:disabled {
    opacity: 0.2;
  }

  img {
    width: 100%;
    aspect-ratio: 1;
    border-radius: 50%;
    background: var(--muted);
  }
</style>
