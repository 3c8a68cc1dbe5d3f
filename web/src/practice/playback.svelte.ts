import type { FeedItem, Frame, PracticeRound, PracticeStep, Scene } from '../api/responses.gen';

/** In milliseconds. A reveal lasts as long as in a room. */
const REVEAL_BEAT = 2200;
const NEWS_BEAT = 1000;

/** One thing that is on show. It lasts for its `beat`, or else until the learner acts. */
export interface Moment {
  scene: Scene;
  /** All that the learner has been told so far. */
  events: FeedItem[];
  /** The step that it belongs to, counted from 0. The last moment has the number of steps. */
  step: number;
  beat?: number;
  /** What has just happened. */
  news?: string;
  reveal?: FeedItem;
  /** The view before the reveal. */
  before?: unknown;
}

const textOf = (events: FeedItem[]): string => events.map(({ text }) => text).join(' ');

/** A frame's reveals in turn, or else its news. A frame in which the learner is told nothing takes no time. */
function beatsOf({ events }: Frame, before: unknown): Partial<Moment>[] {
  const beats: Partial<Moment>[] = [];
  /** A reveal is told with the open moves that led to it, such as the call before a showdown. */
  let leadUp: FeedItem[] = [];
  for (const item of events) {
    if (item.showing !== 'plain') {
      beats.push({ beat: REVEAL_BEAT, news: textOf([...leadUp, item]), reveal: item, before });
      leadUp = [];
    } else if (!item.is_private) leadUp.push(item);
  }
  if (events.length && !beats.length) return [{ beat: NEWS_BEAT, news: textOf(events) }];
  return beats;
}

function momentsOf({ opening, steps }: PracticeRound): Moment[] {
  const moments: Moment[] = [];
  let { scene, events } = opening;
  for (const [step, { frames }] of steps.entries()) {
    moments.push({ scene, events, step });
    for (const frame of frames) {
      const beats = beatsOf(frame, scene.view);
      scene = frame.scene;
      events = [...events, ...frame.events];
      for (const beat of beats) moments.push({ scene, events, step, ...beat });
    }
  }
  return [...moments, { scene, events, step: steps.length }];
}

/** How far the learner has got through a practice round. */
export class Playback {
  #steps: PracticeStep[];
  #moments: Moment[];
  #at = $state(0);

  constructor(round: PracticeRound) {
    this.#steps = round.steps;
    this.#moments = momentsOf(round);
  }

  get moment(): Moment {
    return this.#moments[this.#at];
  }

  /** The step whose move the learner is to make now. */
  get wanted(): PracticeStep | undefined {
    return this.moment.beat ? undefined : this.#steps.at(this.moment.step);
  }

  get isOver(): boolean {
    return this.#at === this.#moments.length - 1;
  }

  advance(): void {
    if (!this.isOver) this.#at++;
  }

  restart(): void {
    this.#at = 0;
  }
}
