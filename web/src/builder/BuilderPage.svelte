<!-- Finds the schedule to begin with: a room's own, this browser's draft, or the short one. -->
<script lang="ts">
  import { api } from '../api/http';
  import { keepsakes } from '../api/keepsakes';
  import type { Listing, Review, Terms } from '../api/responses.gen';
  import Failure from '../shell/Failure.svelte';
  import Loading from '../shell/Loading.svelte';
  import { t, wordsLoaded } from '../wording';
  import Builder from './Builder.svelte';
  import { withTerms } from './roomTerms';

  /** With a `code`, it changes that room's schedule. */
  let { games, game, code }: { games: Listing[]; game: Listing; code?: string } = $props();

  async function begin(): Promise<{ first: Review; lobby?: Terms }> {
    if (!code) return { first: await draftOrStarter() };
    const [{ plan }, room] = await Promise.all([
      api.roomPlan(code, keepsakes.seat(code)?.token),
      api.room(code),
    ]);
    return { first: await api.review(new Blob([JSON.stringify(withTerms(plan, room))])), lobby: room.terms };
  }

  async function draftOrStarter(): Promise<Review> {
    const draft = keepsakes.draft();
    return (
      (draft &&
        (await api.review(new Blob([draft])).catch((error) => {
          if (error.status !== 422) throw error;
        }))) ||
      starter()
    );
  }

  /** Its file has an English name. */
  async function starter(): Promise<Review> {
    const { plan } = await api.plan(game.id);
    await wordsLoaded();
    return api.review(new Blob([JSON.stringify({ ...plan, name: t('short-season') })]));
  }
</script>

{#await begin()}
  <Loading />
{:then { first, lobby }}
  <Builder {games} {game} {code} {first} {lobby} />
{:catch error}
  <Failure reason={error.message} retry />
{/await}
