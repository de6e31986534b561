/** Each folder of src, with the folders that it may import from. docs/architecture.md says what each is for. */
const BASE = ['kit', 'text', 'common', 'jobs'];
const CORE = [...BASE, 'people', 'words', 'scores', 'play', 'contests'];
const LAYERS = {
  kit: [],
  games: ['kit'],
  text: ['kit'],
  common: ['kit'],
  jobs: ['kit', 'common', 'own-games'],
  'own-games': ['kit', 'text', 'words'],
  profanity: ['kit'],
  store: BASE,
  people: [...BASE, 'profanity', 'store'],
  words: [...BASE, 'profanity', 'store', 'people'],
  scores: [...BASE, 'store', 'people'],
  play: [...BASE, 'store', 'people', 'words', 'scores'],
  contests: [...CORE, 'store'],
  terminal: ['kit', 'text', 'scores', 'play'],
  spec: ['kit', 'text'],
  http: [...CORE, 'terminal', 'spec'],
  mcp: [...CORE, 'terminal', 'spec'],
  web: [],
};

/** Only these may name a built-in game: their controllers, and what reads the games of earlier releases. */
const NAMES_GAMES = '^src/(games/|app/|http/controllers/games/|play/upgrades\\.ts)';
/** The wiring hands its parts on, so any folder may know their types. */
const WIRING = '^src/app/(log|settings|services)\\.ts$';

const only = (folder, path) => ({ name: `only-${folder}`, from: { pathNot: `^src/${folder}/` }, to: { path } });

const layers = Object.entries(LAYERS).map(([folder, allowed]) => ({
  name: `layer-${folder}`,
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: [`^src/(${[folder, ...allowed, 'games', 'generated'].join('|')})/`, WIRING] },
}));

const rules = [
  { name: 'no-circle', from: {}, to: { circular: true } },
  ...layers,
  { name: 'games-are-given', from: { pathNot: NAMES_GAMES }, to: { path: '^src/games/' } },
  {
    name: 'wiring-by-type',
    from: { path: '^src/(?!app/)[^/]+/' },
    to: { path: WIRING, dependencyTypesNot: ['type-only'] },
  },
  only('store', 'node_modules/(@prisma|better-sqlite3|pg)/|^src/generated/(sqlite|postgresql)/'),
  only('(http|app)', 'node_modules/(@types/)?(express|@tsoa)/|^src/generated/routes'),
  only('spec', '^src/generated/openapi'),
];

module.exports = {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: { doNotFollow: { path: 'node_modules|^src/generated' }, tsPreCompilationDeps: true },
};
