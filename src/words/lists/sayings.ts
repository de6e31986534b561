import type { Category } from './category';

export const SAYINGS: readonly Category[] = [
  {
    id: 'sayings',
    name: 'Sayings',
    entries: `
      a bird in the hand, a blessing in disguise, a fish out of water, a needle in a haystack, a piece of cake,
      a stitch in time saves nine, actions speak louder than words, all in the same boat, an apple a day,
      as busy as a bee, as cool as a cucumber, as light as a feather, as quiet as a mouse, back to square one,
      barking up the wrong tree, better late than never, better safe than sorry, birds of a feather, break the ice,
      butterflies in my tummy, don't count your chickens, don't cry over spilled milk,
      don't judge a book by its cover, easy come easy go, every cloud has a silver lining, full of beans,
      great minds think alike, happily ever after, head in the clouds, hit the nail on the head, hold your horses,
      home sweet home, honesty is the best policy, in the nick of time, it's a small world, keep your chin up,
      laughter is the best medicine, let sleeping dogs lie, let the cat out of the bag, look before you leap,
      many hands make light work, never give up, once in a blue moon, once upon a time, out of the blue,
      over the moon, rain or shine, raining cats and dogs, reach for the stars, rise and shine, safe and sound,
      see you later alligator, slow and steady wins the race, spill the beans, the early bird catches the worm,
      the more the merrier, the sky's the limit, time flies, two heads are better than one, two peas in a pod,
      under the weather, when pigs fly, you can do it`,
  },
];
