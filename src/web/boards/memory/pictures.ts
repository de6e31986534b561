/** By face. The first ten, which the usual game deals, differ most in shape and colour. */
const PICTURES = [
  { emoji: '🐶', name: 'dog' },
  { emoji: '🍎', name: 'apple' },
  { emoji: '🚀', name: 'rocket' },
  { emoji: '🐸', name: 'frog' },
  { emoji: '🌈', name: 'rainbow' },
  { emoji: '⚽', name: 'football' },
  { emoji: '🐼', name: 'panda' },
  { emoji: '🌻', name: 'sunflower' },
  { emoji: '🐙', name: 'octopus' },
  { emoji: '🍌', name: 'banana' },
  { emoji: '🐱', name: 'cat' },
  { emoji: '🎈', name: 'balloon' },
  { emoji: '🐳', name: 'whale' },
  { emoji: '🍇', name: 'grapes' },
  { emoji: '🚂', name: 'train' },
  { emoji: '🐝', name: 'bee' },
  { emoji: '🍉', name: 'watermelon' },
  { emoji: '🎸', name: 'guitar' },
  { emoji: '🐢', name: 'turtle' },
  { emoji: '🍦', name: 'ice cream' },
  { emoji: '🐧', name: 'penguin' },
  { emoji: '🌙', name: 'moon' },
  { emoji: '🐘', name: 'elephant' },
  { emoji: '🍕', name: 'pizza' },
  { emoji: '🐞', name: 'ladybird' },
  { emoji: '👑', name: 'crown' },
  { emoji: '🚲', name: 'bicycle' },
  { emoji: '🍄', name: 'mushroom' },
  { emoji: '🐌', name: 'snail' },
  { emoji: '🎁', name: 'present' },
  { emoji: '🌵', name: 'cactus' },
  { emoji: '⛄', name: 'snowman' },
];

export function pictureOf(face: number) {
  return PICTURES[face] ?? { emoji: String(face + 1), name: `number ${face + 1}` };
}
