import type { Category } from './category';

export const PASTIMES: readonly Category[] = [
  {
    id: 'sports',
    name: 'Sports',
    entries: `
      archery, badminton, ball, baseball, basketball, bowling, catch, champion, climbing, court, cricket, cycling,
      diving, dribble, fencing, finish line, football, goal, goalkeeper, gold medal, golf, gymnastics, high jump,
      hockey, home run, hoop, hurdle, ice skating, javelin, jogging, judo, jump, karate, kick, lap, league, long jump,
      marathon, match, medal, net, netball, paddle, pitch, player, puck, race, racket, referee, relay, rowing, rugby,
      running, sailing, score, serve, skateboard, skiing, soccer, sprint, stadium, surfing, swimming, table tennis,
      tackle, team, tennis, throw, trophy, umpire, volleyball, whistle, yoga`,
  },
  {
    id: 'music',
    name: 'Music',
    entries: `
      accordion, album, anthem, bagpipes, ballad, ballet, band, banjo, baton, beat, blues, bongo, bugle, cello, chime,
      choir, chord, chorus, clarinet, composer, concert, conductor, cymbal, dance, disco, drum, drum kit, duet,
      encore, fiddle, flute, folk song, french horn, gong, grand piano, guitar, harmonica, harmony, harp, hum, jazz,
      keyboard, lullaby, lute, lyrics, maracas, melody, microphone, note, oboe, octave, opera, orchestra, piano,
      piccolo, recorder, reggae, rhythm, saxophone, scale, sitar, solo, song, tambourine, tempo, triangle, trombone,
      trumpet, tuba, tune, ukulele, verse, violin, waltz, xylophone`,
  },
  {
    id: 'fairy-tales',
    name: 'Fairy tales',
    entries: `
      adventure, beanstalk, broomstick, carriage, castle, cauldron, centaur, charm, cottage, crown, crystal ball,
      dragon, drawbridge, dream, elf, emerald, emperor, enchanted, fable, fairy, fairy godmother, genie, giant,
      gingerbread, glass slipper, gnome, goblet, goblin, golden egg, griffin, hero, jester, jewel, king, kingdom,
      knight, lantern, legend, magic, magic carpet, mermaid, moat, monster, ogre, palace, phoenix, pirate, pixie,
      potion, prince, princess, queen, quest, riddle, ruby, scroll, shield, spell, spinning wheel, sprite, sword,
      throne, tower, treasure, treasure chest, troll, unicorn, wand, wish, wishing well, witch, wizard`,
  },
];
