<!-- The invitations that are still open, to copy or to print as cards. -->
<script lang="ts">
  import Dialog from '../kit/Dialog.svelte';
  import LinkShare from '../shell/LinkShare.svelte';
  import QrCode from '../shell/QrCode.svelte';
  import { t } from '../wording';
  import type { Desk } from './desk';

  let { desk, title }: { desk: Desk; title: string } = $props();
  const open = $derived(
    [
      ...desk.console.cast.map((member) => ({ ...member, isSeat: true })),
      ...desk.console.hosts.map((host) => ({
        ...host,
        name: t('name-host', { name: host.name }),
        isSeat: false,
      })),
    ].flatMap(({ name, real_name, invitation, isSeat }) =>
      invitation
        ? {
            who: real_name ? t('with-alias', { name: real_name, alias: name }) : name,
            link: desk.link(invitation, name),
            fragment: desk.fragment(invitation, name),
            isSeat,
          }
        : [],
    ),
  );
  let shown = $state<string>();
  const card = $derived(open.find(({ link }) => link === shown));

  /** The cards stand outside the page, which the print style hides. */
  function apart(sheet: HTMLElement): () => void {
    document.body.append(sheet);
    return () => sheet.remove();
  }
</script>

{#if open.length}
  <div class="row" role="group" aria-label={t('open-invitations')}>
    <span class="label">{t('invitations')}</span>
    {#each open as { who, link } (link)}<button class="small" onclick={() => (shown = link)}>
        {who}
      </button>{/each}
    <button class="quiet small" onclick={() => print()}>{t('print')}</button>
  </div>
  <div>
    <div class="cards" {@attach apart}>
      {#each open as { who, link } (link)}
        <article>
          <h2>{title}</h2>
          <QrCode {link} />
          <p><b>{who}</b><br />{t('scan')}</p>
        </article>
      {/each}
    </div>
  </div>
{/if}
{#if card}
  <Dialog title={t('invitation-for', { name: card.who })} onclose={() => (shown = undefined)}>
    <p>{t('send-alone')}</p>
    <LinkShare link={card.link} label={t('personal-invitation')} />
    {#if card.isSeat && !desk.plays && desk.room.status === 'lobby'}
      <!-- The shared link can have another origin, at which this browser is not known as the host. -->
      <a class="button quiet" href={card.fragment} onclick={() => (shown = undefined)}>
        {t('take-seat')}
      </a>
    {/if}
  </Dialog>
{/if}

<style>
  .cards {
    display: none;
  }

  @media print {
    :global(body:has(> .cards)) {
      background: none;
    }

    :global(body:has(> .cards) > :not(.cards)) {
      display: none;
    }

    :global(:root:has(.cards)) {
      color-scheme: light;
    }

    .cards {
      display: grid;
      grid-template-columns: repeat(3, 1fr);
      color: #000;
      text-align: center;
    }

    article {
      padding: 1rem 0.5rem;
      border: 1px dashed #888;
      break-inside: avoid;
    }
  }
</style>
