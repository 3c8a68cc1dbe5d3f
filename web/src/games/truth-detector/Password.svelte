<!-- A player, with their password as far as it is known. -->
<script lang="ts">
  import { Seat, Tile, type Table } from '../../kit';

  /** `code` has "?" in each place that is secret. */ import { t } from '../../wording';

  let { table, seat, code, aside }: { table: Table; seat: number; code: string; aside?: string } = $props();
</script>

<Seat {table} {seat} {aside}>
  <span role="group" aria-label={t('password', { name: table.name(seat) })}>
    {#each code as character, at (at)}
      <Tile tone={character === '?' ? 'black' : 'white'} label={character === '?' ? t('secret') : character}>
        {character}
      </Tile>
    {/each}
  </span>
</Seat>

<style>
  span {
    --size: clamp(1.8rem, 6cqi, 2.6rem);
    display: flex;
    gap: 2px;
  }
</style>
