<!-- Someone's portrait on a disc, or their initial if they have none. Set --size, and --tint where colours mean sides. -->
<script lang="ts">
  import folder from 'virtual:portraits';
  import type { Feeling } from '../api/responses.gen';
  import { colourAt, sharedPeople } from './people';
  import { letters } from './words';

  interface Props {
    name: string;
    /** Only a character has moods. By default, it is how they seem to feel about the viewer. */
    mood?: Feeling;
  }

  let { name, mood }: Props = $props();
  const room = sharedPeople();
  const at = $derived(room().people.findIndex((person) => person.name === name));
  const file = $derived.by(() => {
    const { people, scene } = room();
    if (!people[at]?.character) return people[at]?.portrait;
    const feeling = scene?.deals?.contacts.find((contact) => contact.name === name)?.feeling;
    return `${people[at].portrait}-${mood ?? feeling ?? 'neutral'}`;
  });
</script>

<span class="face display" style:--colour="var(--tint, var(--own, {colourAt(at)}))" aria-hidden="true">
  {#if file}<img src="{folder}{file}.svg" alt="" draggable="false" />{:else}{letters(name)[0]}{/if}
</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size, 2.5rem);
    height: var(--size, 2.5rem);
    border-radius: 50%;
    background: var(--colour);
    font-size: calc(var(--size, 2.5rem) / 2);
    vertical-align: middle;
  }

  /* The drawings are in black ink, so they need a light shade of the colour behind them, and a rim of it. */
  img {
    width: 100%;
    aspect-ratio: 1;
    border: 1px solid transparent;
    border-radius: 50%;
    background: #fff9;
  }

  @supports (color: oklch(from red calc(l + 0.1) c h)) {
    img {
      background: oklch(from var(--colour) calc(l * 0.55 + 0.48) calc(c * 1.2) h);
    }
  }
</style>
