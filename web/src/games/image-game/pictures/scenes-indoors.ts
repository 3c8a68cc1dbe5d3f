import type { Scene } from './scenes.ts';

export const indoors: Scene[] = [
  // 66
  {
    backdrop: 'stage',
    layers: [
      ['mirror-ball', 100, 52, 62],
      ['t-rex', 102, 168, 145, { turn: 4 }],
      ['ballet-shoes', 108, 232, 50],
      ['rose', 48, 256, 40, { turn: -65 }],
      ['musical-notes', 150, 88, 36, { ink: '#ffe9a0' }],
    ],
  },
  // 67
  {
    backdrop: 'parlour',
    layers: [
      ['mirror', 132, 135, 150],
      ['lion', 132, 130, 62],
      ['cat', 58, 212, 92, { mirror: true }],
      ['crown', 132, 92, 34],
      ['yarn', 160, 250, 36],
    ],
  },
  // 68
  {
    backdrop: 'cave',
    layers: [
      ['dragon', 112, 125, 145],
      ['treasure-chest', 105, 218, 92],
      ['coin', 160, 248, 28],
      ['gem-stone', 165, 218, 30, { turn: 15 }],
      ['mouse', 42, 240, 46, { mirror: true }],
    ],
  },
  // 69
  {
    backdrop: 'attic',
    layers: [
      ['t-rex', 108, 105, 185, { mirror: true, ink: '#150d2b', opacity: 0.85 }],
      ['baby-chick', 105, 228, 66, { mirror: true }],
      ['candle', 36, 222, 72],
      ['teddy-bear', 168, 238, 48, { turn: 15 }],
    ],
  },
  // 70
  {
    backdrop: 'nursery',
    layers: [
      ['window', 100, 95, 170],
      ['eye', 100, 92, 125],
      ['chair', 58, 222, 100],
      ['teddy-bear', 58, 210, 56],
      ['telephone', 150, 240, 58],
    ],
  },
  // 71
  {
    backdrop: 'stage',
    layers: [
      ['top-hat', 100, 215, 100, { turn: 180 }],
      ['whale', 104, 135, 120, { turn: 25 }],
      ['rabbit', 44, 238, 54, { mirror: true }],
      ['magic-wand', 142, 58, 60],
      ['sparkles', 58, 62, 40],
    ],
  },
  // 72
  {
    backdrop: 'parlour',
    layers: [
      ['balance-scale', 100, 158, 185],
      ['feather', 42, 185, 54],
      ['elephant', 158, 178, 58],
      ['red-heart', 100, 55, 44],
      ['mouse', 150, 255, 36],
    ],
  },
  // 73
  {
    backdrop: 'attic',
    layers: [
      ['books', 100, 228, 95],
      ['books', 104, 165, 72, { mirror: true, turn: -5 }],
      ['bug', 102, 108, 62, { mirror: true }],
      ['light-bulb', 130, 48, 56, { turn: 15 }],
      ['candle', 35, 232, 52],
    ],
  },
  // 74
  {
    backdrop: 'nursery',
    layers: [
      ['framed-picture', 88, 88, 150],
      ['fish', 132, 128, 82, { mirror: true, turn: 35 }],
      ['butterfly', 158, 42, 52, { turn: 20 }],
      ['paintbrush', 68, 222, 62],
      ['artist-palette', 42, 242, 56],
      ['black-cat', 152, 228, 78],
    ],
  },
  // 75
  {
    backdrop: 'cave',
    layers: [
      ['empty-nest', 105, 215, 150],
      ['egg', 108, 152, 140],
      ['stopwatch', 108, 158, 76],
      ['rooster', 36, 238, 66, { mirror: true }],
      ['bat', 145, 62, 52, { turn: 15 }],
    ],
  },
  // 76
  {
    backdrop: 'stage',
    thread: 'M74 60V122M104 55V130M130 55V176',
    layers: [
      ['palm-down-hand', 108, 55, 120],
      ['man-dancing', 104, 178, 125],
      ['scissors', 150, 112, 48, { turn: 90 }],
      ['performing-arts', 48, 240, 50],
    ],
  },
  // 77
  {
    backdrop: 'parlour',
    layers: [
      ['television', 100, 120, 170],
      ['sun-with-face', 88, 138, 72],
      ['ewe', 42, 228, 72, { mirror: true }],
      ['ewe', 160, 230, 74],
      ['ewe', 102, 248, 56],
    ],
  },
  // 78
  {
    backdrop: 'attic',
    layers: [
      ['crystal-ball', 100, 145, 185],
      ['house-with-garden', 96, 122, 84],
      ['black-cat', 162, 238, 72],
      ['candle', 28, 235, 60],
    ],
  },
  // 79
  {
    backdrop: 'nursery',
    layers: [
      ['deciduous-tree', 104, 122, 205],
      ['bed', 100, 188, 160],
      ['sloth', 60, 128, 72],
      ['red-apple', 145, 85, 32],
      ['alarm-clock', 168, 256, 42, { turn: 70 }],
    ],
  },
  // 80
  {
    backdrop: 'stage',
    layers: [
      ['saxophone', 108, 182, 135, { mirror: true }],
      ['butterfly', 128, 112, 58, { turn: 10 }],
      ['monarch-butterfly', 76, 72, 52, { turn: -20 }],
      ['musical-note', 135, 56, 32, { ink: '#ffe9a0' }],
      ['mouse', 50, 240, 44, { mirror: true }],
    ],
  },
  // 81
  {
    backdrop: 'cave',
    layers: [
      ['locked', 100, 142, 175],
      ['red-heart', 100, 178, 66],
      ['old-key', 88, 248, 66, { turn: 40, ink: '#ffd86b' }],
      ['ant', 40, 250, 42, { mirror: true }],
      ['snake', 162, 228, 72],
    ],
  },
  // 82
  {
    backdrop: 'parlour',
    layers: [
      ['cheese-wedge', 105, 178, 170],
      ['rat', 108, 98, 98],
      ['crown', 92, 62, 44, { turn: -10 }],
      ['coin', 150, 252, 34],
      ['coin', 172, 240, 30],
      ['mouse', 38, 250, 44, { mirror: true }],
    ],
  },
  // 83
  {
    backdrop: 'attic',
    layers: [
      ['window', 140, 65, 90],
      ['crescent-moon', 140, 63, 46],
      ['chair', 70, 208, 115],
      ['ghost', 72, 155, 100, { opacity: 0.85 }],
      ['violin', 118, 178, 76, { turn: 10 }],
      ['wilted-flower', 165, 238, 56],
    ],
  },
  // 84
  {
    backdrop: 'nursery',
    layers: [
      ['wrapped-gift', 100, 215, 115],
      ['crocodile', 100, 132, 110, { turn: 10 }],
      ['balloon', 35, 70, 62, { turn: -12 }],
      ['balloon', 168, 55, 52, { turn: 12 }],
      ['duck', 32, 248, 48, { mirror: true }],
    ],
  },
];
