<!-- The dealer, who announces each part of an episode and says what is at stake in it. -->
<script lang="ts">
  import { t } from '../wording';

  let { line }: { line: string } = $props();
</script>

<aside aria-label={t('dealer')}>
  <svg viewBox="0 0 48 48" aria-hidden="true">
    <circle cx="24" cy="24" r="23" fill="#12060a" stroke="#7d6530" stroke-width="2" />
    <path d="M9 42c2-7 8-9 15-9s13 2 15 9a23 23 0 0 1-30 0z" fill="#3d0c1a" />
    <path d="m19 33 5 13 5-13z" fill="#f3ead8" />
    <path d="m18.5 33 11 5v-5l-11 5z" fill="#a9183b" />
    <path d="M24 7c6 0 9 4 9 11s-4 13-9 13-9-6-9-13 3-11 9-11z" fill="#f3ead8" />
    <path d="M13 15c7-2 8 1 11 1s4-3 11-1c0 5-3 7-6 7s-3-2-5-2-2 2-5 2-6-2-6-7z" fill="#dcb765" />
    <path d="M17 18q2.5-2 5 .5-3 1.5-5-.5m14 0q-2.5-2-5 .5 3 1.5 5-.5" fill="#12060a" />
    <path d="M21 26q3 1.5 6 0" fill="none" stroke="#a9183b" stroke-linecap="round" stroke-width="1.2" />
  </svg>
  {#key line}<p class="arrives">{line}</p>{/key}
</aside>

<style>
  aside {
    display: flex;
    gap: 0.6em;
    align-items: center;
    justify-content: center;
  }

  svg {
    flex: none;
    width: 2.6em;
  }

  p {
    padding: 0.3em 0.8em;
    border: 1px solid var(--brass-deep);
    border-radius: 0.9em 0.9em 0.9em 0.2em;
    background: #1d160d;
    color: #f0dfb4;
    font-size: 0.9em;
    line-height: 1.25;
  }
</style>
