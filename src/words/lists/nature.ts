import type { Category } from './category';

export const NATURE: readonly Category[] = [
  {
    id: 'animals',
    name: 'Animals',
    entries: `
      aardvark, alligator, antelope, badger, bat, bear, beaver, bison, buffalo, camel, cat, cheetah, chipmunk, cow,
      crocodile, deer, dog, donkey, elephant, ferret, fox, frog, gazelle, gecko, gerbil, giraffe, goat, gorilla,
      guinea pig, hamster, hedgehog, hippo, horse, hyena, iguana, jaguar, kangaroo, kitten, koala, lemur, leopard,
      lion, lizard, llama, meerkat, mole, monkey, moose, mouse, otter, panda, pig, polar bear, pony, porcupine, puppy,
      rabbit, raccoon, red panda, reindeer, rhino, sheep, skunk, sloth, snake, squirrel, tiger, toad, tortoise, wolf,
      wombat, yak, zebra`,
  },
  {
    id: 'birds',
    name: 'Birds',
    entries: `
      albatross, bald eagle, barn owl, beak, blackbird, blue jay, buzzard, canary, chicken, condor, crane, crow,
      cuckoo, dove, duck, duckling, eagle, emu, falcon, feather, finch, flamingo, flock, goose, gull, hawk, hen,
      heron, hummingbird, kestrel, kingfisher, kiwi, lark, macaw, magpie, nest, nightingale, ostrich, owl, parrot,
      pelican, penguin, pheasant, pigeon, puffin, quail, raven, robin, rooster, sparrow, starling, stork, swallow,
      swan, talon, toucan, turkey, vulture, wing, woodpecker, wren`,
  },
  {
    id: 'ocean',
    name: 'The ocean',
    entries: `
      anchor, barnacle, bay, beach, blue whale, clam, coast, cod, coral, coral reef, crab, current, diver, dolphin,
      driftwood, eel, fin, gills, haddock, hermit crab, herring, island, jellyfish, kelp, lagoon, lighthouse, lobster,
      mackerel, manatee, manta ray, mussel, narwhal, octopus, orca, oyster, pearl, pebble, plankton, prawn, reef,
      salmon, sand, sardine, sea lion, seahorse, seal, seaweed, shark, shell, shipwreck, shore, shrimp, snorkel,
      sponge, squid, starfish, stingray, swordfish, tide, tuna, turtle, walrus, wave, whale`,
  },
  {
    id: 'plants',
    name: 'Plants and gardens',
    entries: `
      acorn, apple tree, bamboo, bark, beech, birch, blossom, bluebell, branch, bud, bulb, bush, buttercup, cactus,
      cedar, clover, compost, daffodil, daisy, dandelion, elm, fern, flower, forest, greenhouse, hedge, holly, iris,
      ivy, jasmine, lavender, lawn, leaf, lilac, lily, maple, marigold, moss, nectar, nettle, oak, orchard, orchid,
      palm, petal, pine, pine cone, pollen, poppy, rake, root, rose, seed, shrub, snowdrop, soil, stem, sunflower,
      thistle, thorn, tulip, twig, vine, water lily, watering can, willow`,
  },
  {
    id: 'weather',
    name: 'Weather and landscapes',
    entries: `
      autumn, avalanche, blizzard, breeze, canyon, cave, chilly, cliff, cloud, desert, dew, drizzle, drought, flood,
      fog, forecast, frost, gale, geyser, glacier, gust, hail, heat wave, hill, humid, hurricane, iceberg, icicle,
      jungle, lake, lightning, marsh, meadow, mist, monsoon, mountain, oasis, prairie, puddle, rain, rainbow, river,
      sand dune, season, shower, sleet, slush, snow, snowflake, spring, storm, stream, summer, sunny, sunrise, sunset,
      sunshine, swamp, thaw, thunder, tornado, tundra, valley, volcano, waterfall, wind, winter`,
  },
  {
    id: 'space',
    name: 'Space',
    entries: `
      alien, asteroid, astronaut, astronomer, atmosphere, aurora, axis, big bang, black hole, booster, capsule, comet,
      constellation, cosmos, countdown, crater, crescent, dwarf planet, Earth, eclipse, equinox, full moon, galaxy,
      gravity, horizon, Jupiter, lander, launch, launch pad, light year, lunar, Mars, Mercury, meteor, meteorite,
      Milky Way, mission, module, moon, moonlight, nebula, Neptune, North Star, observatory, orbit, planet, Pluto,
      probe, pulsar, quasar, rings, rocket, rover, satellite, Saturn, shooting star, shuttle, sky, solar,
      solar system, space station, spaceship, spacesuit, star, stardust, sun, supernova, telescope, universe, Venus`,
  },
];
