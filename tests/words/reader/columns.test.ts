import { entriesOf, read, refusalOf } from './reading';

const PAIRS = 'chaise,chair\nporte,door';
const HEADED = 'Class 4,,\nTier,Laut,Ort\nKuh,muh,Stall\nUhu,huhu,Wald';

test.each([
  [PAIRS, { column: '0' }, ['chaise=chair', 'porte=door']],
  [PAIRS, { column: '1', clueColumn: 'none' }, ['chair', 'door']],
  [PAIRS, { clueColumn: '0' }, ['chair=chaise', 'door=porte']],
  [PAIRS, { split: 'commas', column: '1' }, ['chair=chaise', 'door=porte']],
  ['chaise,chair', { column: '1' }, ['chair=chaise']],
  [HEADED, { column: 'tier', clueColumn: 'ORT' }, ['kuh=Stall', 'uhu=Wald']],
  [HEADED, { column: '1' }, ['muh', 'huhu']],
  ['Word,Hint,Category\nfox,sly,Wild', { column: '1', clueColumn: 'Word' }, ['Wild/sly=fox']],
  ['Word,Hint\nfox,sly', { clueColumn: 'none' }, ['fox']],
  ['go,went,gone\nsee,saw,seen', { column: '1', clueColumn: '0' }, ['went=go', 'saw=see']],
  ['kedi:cat\nsu:water', { column: '1' }, ['cat=kedi', 'water=su']],
  ['und conj 912\nhaus noun 455', { split: 'whitespace', column: '0', clueColumn: 'none' }, ['und', 'haus']],
  ['[{"fr":"chat","en":"cat"},{"fr":"lune","en":"moon"}]', { column: 'en' }, ['cat=chat', 'moon=lune']],
  ['fox\nsea lion', { column: '0' }, ['fox', 'sea lion']],
])('%j with %j', async (content, options, entries) => {
  expect(await entriesOf(content, options)).toEqual(entries);
});

test.each([
  [PAIRS, {}, ['chaise', 'chair']],
  ['Place;Rome;Easy\nPlace;Oslo;hard', {}, ['Place', 'Rome', 'Easy']],
  ['fox\towl\nelk\nant', {}, ['fox', 'owl']],
  ['{"1":["ash","elm"],"2":["jay","owl"]}', {}, ['ash', 'elm']],
  [PAIRS, { column: '2' }, ['chaise', 'chair']],
  [PAIRS, { column: '1', clueColumn: '1' }, ['chaise', 'chair']],
  [HEADED, { column: 'Animal' }, ['Tier', 'Laut', 'Ort']],
  ['Word,Hint\n猫,cat\n犬,dog', {}, ['Word', 'Hint']],
  ['Word,Hint\n,cat\n,dog', {}, ['Word', 'Hint']],
  ['sea_lion\nice_cream', {}, ['sea', 'lion']],
  ['fox\nowl', { clueColumn: '1' }, []],
])('%j with %j is refused with its columns', async (content, options, columns) => {
  expect(await refusalOf(read(content, options))).toMatchObject({ code: 'invalid-setup', columns });
});

test.each([
  ['Word,Hint\nfox,sly', ['Word', 'Hint']],
  ['kedi:cat\nsu:water', ['kedi', 'cat']],
  ['go,went,gone\nsee,saw,seen', ['go', 'went', 'gone']],
  ['fox\nowl', []],
  ['fox, owl, elk\nant, bee, yak', []],
])('%j has the columns %j', async (content, columns) => {
  expect((await read(content)).columns).toEqual(columns);
});

test.each([
  ['chat;cat\nlune;moon', {}, true],
  ['go,went,gone\nsee,saw,seen', {}, true],
  ['French,English\nchaise,chair\nporte,door', {}, true],
  ['great white shark', {}, true],
  ['chat;cat\nlune;moon', { column: '0' }, false],
  ['French,English\nchaise,chair\nporte,door', { language: 'fr' }, false],
  ['Word,Hint\nfox,sly', {}, false],
  ['dune,a hill of sand\nfjord,a narrow sea inlet', {}, false],
  ['fox, owl, elk\nant, bee, yak', {}, false],
])('%j with %j says that it is a guess: %s', async (content, options, isGuess) => {
  expect((await read(content, options)).readAs.includes('one of several possible readings')).toBe(isGuess);
});

test('names columns as the options do, from 0', async () => {
  expect((await read('1;лиса;lisa;Fuchs\n2;гора;gora;Berg', { language: 'ru' })).readAs).toContain(
    'entries from column 1 ("лиса"), clues from column 3 ("Fuchs"), not using columns 0 ("1"), 2 ("lisa")',
  );
});

test.each([
  ['лиса;lisa;Fuchs\nгора;gora;Berg\nлуна;luna;Mond', {}, 'ru'],
  ['лиса;lisa\nгора;gora', { language: 'en' }, 'ru'],
  ['Greek,English\nγάτα,cat\nνερό,water', {}, 'el'],
  ['İNCİR\nKAYISI\nFINDIK', {}, 'tr'],
])('%j with %j is refused, suggesting %s', async (content, options, tag) => {
  expect((await refusalOf(read(content, options))).detail).toContain(`"${tag}" has these letters`);
});
