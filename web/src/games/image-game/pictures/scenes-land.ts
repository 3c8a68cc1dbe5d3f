import type { Scene } from './scenes.ts';

export const land: Scene[] = [
  // 43
  {
    backdrop: 'meadow',
    layers: [
      ['sun', 160, 42, 56],
      ['cloud', 70, 40, 76],
      ['alarm-clock', 56, 140, 102, { turn: -14 }],
      ['trophy', 176, 158, 44],
      ['skateboard', 122, 240, 108, { turn: 8 }],
      ['snail', 122, 207, 88, { mirror: true, turn: -6 }],
    ],
  },
  // 44
  {
    backdrop: 'desert',
    layers: [
      ['sun', 45, 45, 80],
      ['umbrella', 142, 122, 118, { turn: 8 }],
      ['snowman-without-snow', 98, 192, 130],
      ['cactus', 26, 205, 58],
      ['droplet', 150, 240, 24],
    ],
  },
  // 45
  {
    backdrop: 'forest',
    layers: [
      ['mushroom', 100, 160, 180],
      ['door', 100, 216, 54],
      ['snail', 118, 68, 52, { turn: 12 }],
      ['red-paper-lantern', 40, 182, 32],
      ['hedgehog', 158, 242, 52],
    ],
  },
  // 46
  {
    backdrop: 'snow',
    layers: [
      ['fire', 140, 205, 88],
      ['snowman-without-snow', 62, 190, 120, { turn: 8 }],
      ['rose', 112, 162, 42, { turn: 25 }],
      ['red-heart', 135, 100, 44, { turn: 12 }],
    ],
  },
  // 47
  {
    backdrop: 'desert',
    layers: [
      ['hourglass-not-done', 100, 132, 195],
      ['camel', 100, 182, 48],
      ['palm-tree', 176, 205, 54],
      ['sun', 100, 88, 36],
      ['skull', 30, 250, 32, { turn: -15 }],
    ],
  },
  // 48
  {
    backdrop: 'autumn',
    layers: [
      ['leafless-tree', 100, 150, 200],
      ['alarm-clock', 42, 128, 42, { turn: -12 }],
      ['stopwatch', 152, 122, 42, { turn: 10 }],
      ['mantelpiece-clock', 150, 245, 46, { turn: 35 }],
      ['owl', 98, 62, 52],
      ['maple-leaf', 42, 220, 30, { turn: 40 }],
    ],
  },
  // 49
  {
    backdrop: 'chasm',
    thread: 'M42 174Q100 196 160 174',
    layers: [
      ['bicycle', 100, 148, 75],
      ['elephant', 102, 104, 92, { turn: 5 }],
      ['umbrella', 52, 66, 68, { turn: -20 }],
      ['crocodile', 100, 240, 70],
    ],
  },
  // 50
  {
    backdrop: 'meadow',
    thread: 'M92 55V108',
    layers: [
      ['palm-down-hand', 128, 42, 150, { mirror: true, turn: -25 }],
      ['carrot', 92, 128, 70, { turn: -45 }],
      ['rabbit', 58, 215, 92, { mirror: true, turn: -14 }],
      ['mouse-trap', 150, 215, 90],
    ],
  },
  // 51
  {
    backdrop: 'forest',
    layers: [
      ['wolf', 122, 118, 125],
      ['evergreen-tree', 172, 195, 125],
      ['evergreen-tree', 40, 165, 120],
      ['baby-chick', 82, 240, 44, { mirror: true }],
      ['basket', 118, 245, 38],
      ['candle', 52, 240, 30],
    ],
  },
  // 52
  {
    backdrop: 'night',
    layers: [
      ['derelict-house', 105, 172, 150],
      ['ghost', 140, 78, 75, { turn: 12, opacity: 0.9 }],
      ['birthday-cake', 62, 240, 54],
      ['balloon', 30, 150, 48, { turn: -10 }],
      ['bat', 45, 50, 44, { turn: -15 }],
    ],
  },
  // 53
  {
    backdrop: 'desert',
    layers: [
      ['door', 100, 158, 160],
      ['water-wave', 62, 205, 100, { mirror: true }],
      ['tropical-fish', 42, 118, 54, { turn: 25 }],
      ['two-hump-camel', 164, 228, 66],
      ['sun', 162, 42, 54],
    ],
  },
  // 54
  {
    backdrop: 'meadow',
    layers: [
      ['house', 122, 118, 95, { turn: 8 }],
      ['snail', 95, 195, 150],
      ['luggage', 172, 232, 46, { turn: 10 }],
      ['compass', 40, 52, 52, { turn: -20 }],
    ],
  },
  // 55
  {
    backdrop: 'chessboard',
    layers: [
      ['chess-pawn', 125, 135, 185],
      ['crown', 125, 42, 64, { turn: 8 }],
      ['mouse', 48, 232, 62, { mirror: true }],
      ['dagger', 78, 205, 44, { turn: 180 }],
      ['game-die', 165, 250, 40, { turn: 15 }],
    ],
  },
  // 56
  {
    backdrop: 'snow',
    layers: [
      ['comet', 145, 50, 85],
      ['mammoth', 108, 178, 165],
      ['hot-beverage', 36, 238, 56],
      ['penguin', 168, 240, 56],
      ['scarf', 170, 243, 30],
    ],
  },
  // 57
  {
    backdrop: 'autumn',
    layers: [
      ['comet', 150, 55, 105],
      ['volcano', 42, 140, 85],
      ['t-rex', 138, 195, 130],
      ['teapot', 76, 222, 52, { turn: -20 }],
      ['hot-beverage', 34, 246, 48],
    ],
  },
  // 58
  {
    backdrop: 'rain',
    layers: [
      ['cloud-with-rain', 88, 62, 120],
      ['robot', 78, 190, 125, { turn: -8 }],
      ['wilted-flower', 162, 222, 72, { mirror: true }],
      ['broken-heart', 105, 252, 44, { turn: 15 }],
    ],
  },
  // 59
  {
    backdrop: 'meadow',
    layers: [
      ['sunflower', 100, 120, 205],
      ['eye', 100, 92, 58],
      ['ladder', 140, 220, 72, { turn: -18 }],
      ['ant', 50, 248, 40, { mirror: true }],
      ['honeybee', 168, 45, 42],
    ],
  },
  // 60
  {
    backdrop: 'chasm',
    layers: [
      ['palm-up-hand', 100, 186, 130],
      ['woman-running', 100, 138, 84, { mirror: true }],
      ['tiger', 26, 146, 60, { mirror: true }],
      ['house-with-garden', 176, 148, 52],
      ['sun-with-face', 145, 52, 70],
    ],
  },
  // 61
  {
    backdrop: 'forest',
    layers: [
      ['spider-web', 100, 105, 190, { ink: '#e8f5e0' }],
      ['gem-stone', 100, 108, 58],
      ['spider', 152, 48, 52, { turn: 30 }],
      ['old-key', 55, 140, 42, { ink: '#ffd86b' }],
      ['chipmunk', 125, 235, 72],
    ],
  },
  // 62
  {
    backdrop: 'desert',
    layers: [
      ['cactus', 78, 182, 155],
      ['balloon', 148, 110, 85, { turn: 14 }],
      ['red-heart', 105, 55, 30, { turn: -10 }],
      ['hedgehog', 155, 242, 58],
    ],
  },
  // 63
  {
    backdrop: 'chessboard',
    layers: [
      ['carousel-horse', 105, 130, 150, { turn: 12 }],
      ['broken-chain', 160, 215, 52],
      ['circus-tent', 170, 152, 48],
      ['butterfly', 35, 48, 46, { turn: -20 }],
      ['old-key', 55, 245, 50, { ink: '#e0a020' }],
    ],
  },
  // 64
  {
    backdrop: 'rain',
    layers: [
      ['umbrella', 100, 100, 185],
      ['sun-with-face', 56, 142, 66],
      ['dog', 145, 218, 82],
      ['tulip', 70, 232, 52],
      ['sunflower', 34, 224, 62],
    ],
  },
  // 65
  {
    backdrop: 'snow',
    layers: [
      ['open-mailbox-with-raised-flag', 68, 195, 110],
      ['black-bird', 62, 132, 48, { mirror: true }],
      ['love-letter', 135, 105, 46, { turn: 20 }],
      ['envelope', 168, 55, 28, { turn: -20 }],
      ['dog', 148, 228, 68],
    ],
  },
];
