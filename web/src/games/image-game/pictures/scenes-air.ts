import type { Scene } from './scenes.ts';

export const air: Scene[] = [
  // 1
  {
    backdrop: 'dusk',
    layers: [
      ['cloud', 160, 60, 70, { opacity: 0.7 }],
      ['lighthouse', 82, 108, 115, { turn: -4 }],
      ['whale', 102, 172, 175],
      ['cloud', 35, 240, 100],
      ['cloud', 165, 250, 110, { mirror: true }],
    ],
  },
  // 2
  {
    backdrop: 'sky',
    thread: 'M100 160L62 92M100 160L104 72M100 160L144 96',
    layers: [
      ['balloon', 54, 78, 76, { turn: -18 }],
      ['balloon', 151, 82, 70, { turn: 16 }],
      ['balloon', 104, 54, 86],
      ['elephant', 98, 190, 125, { turn: -8 }],
      ['mouse', 168, 238, 34],
      ['cloud', 175, 272, 70],
    ],
  },
  // 3
  {
    backdrop: 'night',
    layers: [
      ['ladder', 98, 210, 75, { turn: 14 }],
      ['ladder', 115, 143, 75, { turn: 14 }],
      ['last-quarter-moon-face', 128, 66, 112],
      ['person-walking', 42, 222, 80, { mirror: true }],
      ['glowing-star', 36, 60, 36],
    ],
  },
  // 4
  {
    backdrop: 'space',
    layers: [
      ['ringed-planet', 160, 45, 70],
      ['turtle', 98, 205, 170, { turn: -6 }],
      ['globe-showing-europe-africa', 118, 122, 92],
      ['house', 116, 66, 38],
      ['comet', 36, 55, 60],
    ],
  },
  // 5
  {
    backdrop: 'dusk',
    layers: [
      ['wing', 145, 100, 100, { turn: -5 }],
      ['wing', 58, 92, 95, { mirror: true, turn: 5 }],
      ['pig', 100, 142, 135, { turn: 14 }],
      ['crown', 78, 92, 48, { turn: -4 }],
      ['cloud', 50, 238, 100],
      ['coin', 155, 222, 36, { turn: 20 }],
    ],
  },
  // 6
  {
    backdrop: 'night',
    layers: [
      ['full-moon', 105, 128, 105],
      ['cow', 98, 56, 92, { turn: 16 }],
      ['telescope', 78, 222, 82, { mirror: true }],
      ['cat', 30, 238, 54, { mirror: true }],
      ['violin', 155, 240, 50, { turn: 20 }],
    ],
  },
  // 7
  {
    backdrop: 'space',
    layers: [
      ['full-moon', 100, 270, 220],
      ['door', 108, 125, 115],
      ['rabbit', 50, 158, 52, { mirror: true, turn: -14 }],
      ['globe-showing-europe-africa', 40, 45, 48],
      ['old-key', 160, 55, 45, { turn: 20, ink: '#ffd86b' }],
    ],
  },
  // 8
  {
    backdrop: 'sky',
    layers: [
      ['rainbow', 112, 190, 215],
      ['locomotive', 100, 72, 98, { turn: -24 }],
      ['cloud', 30, 268, 110],
      ['cloud', 175, 245, 100],
      ['dove', 30, 32, 42],
    ],
  },
  // 9
  {
    backdrop: 'city',
    layers: [
      ['full-moon', 128, 80, 125],
      ['umbrella', 72, 62, 100, { turn: -10 }],
      ['person-in-suit-levitating', 98, 148, 120, { turn: -8 }],
      ['luggage', 134, 190, 46, { turn: -25 }],
    ],
  },
  // 10
  {
    backdrop: 'night',
    thread: 'M71 78V168',
    layers: [
      ['crescent-moon', 118, 75, 115, { turn: 25 }],
      ['cat', 112, 72, 58],
      ['hook', 72, 178, 28],
      ['glowing-star', 70, 205, 44, { turn: 15 }],
      ['house', 160, 232, 44],
    ],
  },
  // 11
  {
    backdrop: 'dusk',
    layers: [
      ['ladder', 104, 220, 85, { turn: -5 }],
      ['cloud', 60, 150, 115],
      ['cloud', 142, 150, 115, { mirror: true }],
      ['castle', 100, 100, 125],
      ['dragon', 166, 40, 58],
      ['goat', 48, 232, 64, { mirror: true }],
    ],
  },
  // 12
  {
    backdrop: 'sky',
    layers: [
      ['teapot', 130, 62, 125, { turn: -30 }],
      ['droplet', 68, 108, 20],
      ['droplet', 64, 136, 26],
      ['umbrella', 70, 195, 90, { turn: -8 }],
      ['cloud', 90, 268, 130],
      ['duck', 98, 228, 48],
    ],
  },
  // 13
  {
    backdrop: 'space',
    layers: [
      ['rocket', 95, 165, 150],
      ['snail', 82, 108, 68, { mirror: true, turn: -42 }],
      ['ringed-planet', 158, 228, 70],
      ['star', 165, 40, 32, { turn: 15 }],
      ['full-moon', 32, 40, 42],
    ],
  },
  // 14
  {
    backdrop: 'city',
    layers: [
      ['flying-saucer', 105, 58, 130],
      ['ewe', 85, 132, 66, { turn: -30 }],
      ['ewe', 135, 178, 48, { turn: 50 }],
      ['person-in-bed', 72, 212, 110],
    ],
  },
  // 15
  {
    backdrop: 'night',
    layers: [
      ['thought-balloon', 110, 92, 165, { ink: '#e4e9fb' }],
      ['wolf', 114, 78, 88, { turn: 8 }],
      ['ewe', 68, 222, 100, { mirror: true }],
      ['crescent-moon', 170, 180, 36],
      ['tulip', 150, 245, 36],
    ],
  },
  // 16
  {
    backdrop: 'dusk',
    thread: 'M118 85Q110 170 62 215',
    layers: [
      ['tropical-fish', 128, 70, 105, { turn: 20 }],
      ['fish', 45, 60, 42, { turn: 15 }],
      ['cloud', 60, 268, 130],
      ['cat', 52, 222, 66, { mirror: true }],
      ['fish', 165, 165, 34, { turn: 15 }],
    ],
  },
  // 17
  {
    backdrop: 'space',
    layers: [
      ['jar', 100, 175, 170],
      ['glowing-star', 88, 205, 52, { turn: -12 }],
      ['crescent-moon', 115, 165, 54],
      ['star', 122, 225, 28, { turn: 20 }],
      ['monarch-butterfly', 128, 78, 66, { turn: 15 }],
      ['sparkles', 45, 50, 45],
    ],
  },
  // 18
  {
    backdrop: 'sky',
    layers: [
      ['sun-with-face', 135, 62, 120],
      ['wing', 122, 162, 78, { turn: 10 }],
      ['wing', 42, 160, 78, { mirror: true, turn: -15 }],
      ['penguin', 82, 185, 105, { mirror: true, turn: -8 }],
      ['feather', 160, 222, 42, { turn: 30 }],
      ['feather', 128, 252, 30, { turn: -50 }],
    ],
  },
  // 19
  {
    backdrop: 'city',
    layers: [
      ['full-moon', 105, 105, 165],
      ['broom', 100, 152, 145, { turn: 32 }],
      ['black-cat', 118, 108, 80, { mirror: true, turn: -10 }],
      ['love-letter', 45, 75, 44, { turn: -20 }],
      ['love-letter', 24, 116, 28, { turn: 15 }],
    ],
  },
  // 20
  {
    backdrop: 'dusk',
    layers: [
      ['tornado', 100, 175, 175],
      ['house', 72, 72, 72, { turn: -28 }],
      ['cow', 155, 98, 54, { turn: 40 }],
      ['bicycle', 42, 175, 52, { turn: -35 }],
      ['mantelpiece-clock', 160, 198, 40, { turn: 25 }],
    ],
  },
  // 21
  {
    backdrop: 'space',
    layers: [
      ['eye', 100, 78, 165],
      ['droplet', 78, 142, 32],
      ['droplet', 84, 182, 22],
      ['globe-showing-europe-africa', 100, 305, 170],
      ['seedling', 88, 212, 38],
    ],
  },
];
