import bomb from '~icons/noto/bomb';
import gold from '~icons/noto/coin';
import rice from '~icons/noto/cooked-rice';
import water from '~icons/noto/droplet';
import diamond from '~icons/noto/gem-stone';
import steel from '~icons/noto/nut-and-bolt';
import oil from '~icons/noto/oil-drum';
import coal from '~icons/noto/rock';
import silk from '~icons/noto/thread';
import wood from '~icons/noto/wood';

export const ICONS = { bomb, coal, diamond, gold, oil, rice, silk, steel, water, wood };
