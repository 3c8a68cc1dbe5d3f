class Route {
  path = $state(location.pathname);

  /** The code of the room that the page is about, and which of its pages that is. */
  #inRoom = $derived(/^\/r\/(\w+)(?:\/(stage|story|build))?\/?$/.exec(this.path));
  room = $derived(this.#inRoom?.[1].toUpperCase());
  page = $derived(this.#inRoom?.[2]);
  /** The id of the shared career, or of the duel whose ladder it is, that the page is about. */
  career = $derived(/^\/p\/(\w+)\/?$/.exec(this.path)?.[1]);
  ladder = $derived(/^\/ladder\/([\w-]+)\/?$/.exec(this.path)?.[1]);

  refresh = (): void => {
    this.path = location.pathname;
  };

  go(path: string): void {
    history.pushState(null, '', path);
    scrollTo(0, 0);
    this.refresh();
  }
}

export const route = new Route();

export const roomPath = (code: string): string => `/r/${code}`;
export const stagePath = (code: string): string => `${roomPath(code)}/stage`;
export const storyPath = (code: string): string => `${roomPath(code)}/story`;
export const careerPath = (id: string): string => `/p/${id}`;
export const ladderPath = (game: string): string => `/ladder/${game}`;
export const BUILDER = '/build';
export const CAST = '/cast';
export const ME = '/me';
export const PUZZLE = '/puzzle';

/** Follows a plain click on one of the site's own links without reloading. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || link.target || link.hasAttribute('download')) return;
  const isWithinPage = link.hash && link.pathname === location.pathname;
  if (isWithinPage || link.origin !== location.origin) return;
  event.preventDefault();
  route.go(link.pathname + link.hash);
}
