import type { Scene } from './scenes.ts';

export const water: Scene[] = [
  // 22
  {
    backdrop: 'sea',
    layers: [
      ['sun', 160, 45, 58],
      ['shark', 34, 188, 62, { mirror: true, turn: -25 }],
      ['hot-beverage', 120, 182, 160],
      ['sailboat', 110, 121, 86, { turn: 6 }],
    ],
  },
  // 23
  {
    backdrop: 'storm',
    layers: [
      ['cloud-with-lightning', 50, 50, 95],
      ['water-wave', 140, 165, 165],
      ['teddy-bear', 58, 188, 56, { turn: -14 }],
      ['bathtub', 72, 192, 125, { turn: -10 }],
    ],
  },
  // 24
  {
    backdrop: 'nightSea',
    thread: 'M34 138V185',
    layers: [
      ['full-moon-face', 118, 72, 110],
      ['bed', 102, 168, 160, { turn: -4 }],
      ['rabbit', 118, 170, 64],
      ['red-paper-lantern', 34, 122, 44],
    ],
  },
  // 25
  {
    backdrop: 'sunsetSea',
    layers: [
      ['full-moon', 52, 150, 70, { ink: '#fff1b8' }],
      ['desert-island', 105, 152, 195],
      ['telephone', 140, 190, 52],
      ['penguin', 55, 184, 64, { mirror: true }],
      ['small-airplane', 160, 36, 44],
    ],
  },
  // 26
  {
    backdrop: 'sea',
    layers: [
      ['octopus', 100, 170, 185],
      ['ship', 92, 76, 92, { turn: -16 }],
      ['ring-buoy', 28, 220, 40],
      ['man-rowing-boat', 168, 212, 58, { mirror: true }],
    ],
  },
  // 27
  {
    backdrop: 'nightSea',
    layers: [
      ['owl', 98, 148, 92],
      ['crescent-moon', 100, 168, 165, { turn: 48 }],
      ['guitar', 124, 168, 72],
      ['musical-notes', 145, 72, 54, { ink: '#ffe9a0' }],
      ['glowing-star', 45, 55, 46],
    ],
  },
  // 28
  {
    backdrop: 'sunsetSea',
    layers: [
      ['red-heart', 72, 72, 78, { turn: -10 }],
      ['flamingo', 148, 168, 145],
      ['swan', 55, 200, 98, { mirror: true }],
      ['rose', 100, 160, 40, { turn: 35 }],
    ],
  },
  // 29
  {
    backdrop: 'storm',
    layers: [
      ['lighthouse', 160, 125, 100, { mirror: true }],
      ['mouse', 58, 176, 64, { mirror: true }],
      ['candle', 116, 168, 58],
      ['umbrella', 88, 182, 150, { turn: 176 }],
      ['cloud-with-rain', 55, 55, 85],
    ],
  },
  // 30
  {
    backdrop: 'sea',
    layers: [
      ['open-book', 100, 222, 165],
      ['water-wave', 68, 162, 92, { mirror: true }],
      ['sailboat', 135, 162, 78, { turn: 10 }],
      ['dolphin', 78, 78, 70, { mirror: true, turn: -10 }],
      ['dove', 160, 50, 42],
    ],
  },
  // 31
  {
    backdrop: 'nightSea',
    layers: [
      ['moai', 108, 178, 165],
      ['nest-with-eggs', 112, 92, 72],
      ['bird', 50, 58, 52, { mirror: true, turn: 15 }],
      ['crescent-moon', 168, 40, 44],
    ],
  },
  // 32
  {
    backdrop: 'sunsetSea',
    layers: [
      ['sun-with-face', 150, 55, 78],
      ['ice', 95, 208, 125, { turn: 6 }],
      ['penguin', 92, 135, 82],
      ['luggage', 132, 152, 42, { turn: 8 }],
      ['shark', 168, 240, 56],
    ],
  },
  // 33
  {
    backdrop: 'sea',
    layers: [
      ['rainbow', 138, 100, 160],
      ['giraffe', 130, 134, 120],
      ['elephant', 64, 156, 78],
      ['watermelon', 100, 208, 160, { turn: -22 }],
      ['dove', 35, 45, 50, { mirror: true }],
    ],
  },
  // 34
  {
    backdrop: 'underwater',
    layers: [
      ['octopus', 100, 158, 140],
      ['violin', 40, 130, 68, { turn: -25 }],
      ['trumpet', 160, 118, 66, { turn: -10 }],
      ['drum', 105, 232, 66],
      ['musical-notes', 100, 52, 58, { ink: '#fff6c8' }],
    ],
  },
  // 35
  {
    backdrop: 'deep',
    thread: 'M100 0V72',
    layers: [
      ['light-bulb', 100, 105, 75, { turn: 180 }],
      ['shark', 128, 205, 135, { turn: 12 }],
      ['tropical-fish', 42, 118, 42, { mirror: true }],
      ['fish', 160, 85, 36, { turn: -15 }],
    ],
  },
  // 36
  {
    backdrop: 'underwater',
    layers: [
      ['castle', 110, 185, 150],
      ['mermaid', 55, 85, 85, { turn: 10 }],
      ['coral', 172, 238, 62],
      ['fish', 160, 60, 40],
      ['crown', 42, 250, 40, { turn: -25 }],
    ],
  },
  // 37
  {
    backdrop: 'deep',
    thread: 'M78 135L84 200M100 140L104 190M120 140L126 204',
    layers: [
      ['jellyfish', 104, 88, 160, { turn: 12 }],
      ['house', 104, 205, 80, { turn: 4 }],
      ['jellyfish', 30, 185, 44, { opacity: 0.6 }],
      ['bubbles', 168, 225, 40, { opacity: 0.8 }],
    ],
  },
  // 38
  {
    backdrop: 'underwater',
    layers: [
      ['oyster', 100, 188, 165],
      ['full-moon', 96, 190, 70],
      ['crab', 162, 248, 58, { turn: -10 }],
      ['mermaid', 58, 62, 88, { turn: 15 }],
      ['sparkles', 155, 92, 46],
    ],
  },
  // 39
  {
    backdrop: 'underwater',
    thread: 'M128 0V80',
    layers: [
      ['ring', 124, 148, 72],
      ['hook', 128, 98, 50],
      ['blowfish', 50, 160, 88, { mirror: true }],
      ['skull', 148, 245, 52, { turn: 15 }],
      ['tropical-fish', 50, 62, 50, { mirror: true, turn: 20 }],
    ],
  },
  // 40
  {
    backdrop: 'deep',
    layers: [
      ['ship', 118, 212, 145, { turn: -24 }],
      ['ghost', 68, 98, 80, { opacity: 0.8, turn: -10 }],
      ['anchor', 35, 240, 58, { turn: 20 }],
      ['treasure-chest', 160, 250, 52],
      ['bubbles', 150, 70, 48, { opacity: 0.7 }],
    ],
  },
  // 41
  {
    backdrop: 'underwater',
    layers: [
      ['bicycle', 100, 205, 135],
      ['fish', 102, 152, 88],
      ['top-hat', 84, 118, 40, { turn: -14 }],
      ['bubbles', 42, 78, 50],
      ['alarm-clock', 162, 60, 46, { turn: 25 }],
    ],
  },
  // 42
  {
    backdrop: 'deep',
    thread: 'M54 118Q66 160 92 178',
    layers: [
      ['balloon', 56, 98, 100, { turn: -6 }],
      ['blowfish', 144, 100, 100],
      ['red-heart', 104, 38, 34],
      ['anchor', 102, 212, 90, { turn: -12 }],
    ],
  },
];
