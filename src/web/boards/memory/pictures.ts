import { t } from '../../text';

/** By face, for the most pairs that a game can have. The first ten, which the usual game deals, differ most. */
const PICTURES = [
  ['🐶', 'dog'],
  ['🍎', 'apple'],
  ['🚀', 'rocket'],
  ['🐸', 'frog'],
  ['🌈', 'rainbow'],
  ['⚽', 'football'],
  ['🐼', 'panda'],
  ['🌻', 'sunflower'],
  ['🐙', 'octopus'],
  ['🍌', 'banana'],
  ['🐱', 'cat'],
  ['🎈', 'balloon'],
  ['🐳', 'whale'],
  ['🍇', 'grapes'],
  ['🚂', 'train'],
  ['🐝', 'bee'],
  ['🍉', 'watermelon'],
  ['🎸', 'guitar'],
  ['🐢', 'turtle'],
  ['🍦', 'iceCream'],
  ['🐧', 'penguin'],
  ['🌙', 'moon'],
  ['🐘', 'elephant'],
  ['🍕', 'pizza'],
  ['🐞', 'ladybird'],
  ['👑', 'crown'],
  ['🚲', 'bicycle'],
  ['🍄', 'mushroom'],
  ['🐌', 'snail'],
  ['🎁', 'present'],
  ['🌵', 'cactus'],
  ['⛄', 'snowman'],
] as const;

export function pictureOf(face: number) {
  const [emoji, name] = PICTURES[face] ?? PICTURES[0];
  return { emoji, name: t(`page.picture.${name}`) };
}
