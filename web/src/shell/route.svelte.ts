class Route {
  path = $state(location.pathname);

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

/** Follows a plain click on one of the site's own links without reloading. */
export function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null;
  const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || link.origin !== location.origin || link.hasAttribute('download')) return;
  event.preventDefault();
  route.go(link.pathname);
}
