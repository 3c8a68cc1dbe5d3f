/** Says whether something has been on show for a while. It starts again whenever `subject` gives another value. */
export class Interlude {
  isOver = $state(false);

  constructor(subject: () => unknown, milliseconds: number) {
    const current = $derived(subject());
    $effect(() => {
      void current;
      this.isOver = false;
      const timer = setTimeout(() => (this.isOver = true), milliseconds);
      return () => clearTimeout(timer);
    });
  }
}
