import iconv from 'iconv-lite';
import { entriesOf, read, refusalOf, refused } from './reading';

const LISTS = [
  ['he', 'כלב\nחתול\nמלך', ['כלב', 'חתול', 'מלך']],
  ['he', 'word,meaning\nסֵפֶר,book\nדֶּלֶת,door', ['סֵפֶר=book', 'דֶּלֶת=door']],
  ['ar', 'ID,Arabic,English\n1,قَلَم,pen\n2,بَـاب,door', ['قَلَم=pen', 'بَاب=door']],
  ['ar', 'الكلمة,المعنى\nقلم,pen\nباب,door', ['قلم=pen', 'باب=door']],
  ['ar', 'قلم، باب، كتاب', ['قلم', 'باب', 'كتاب']],
  ['ar', '\ufed7\ufee0\ufee2\nباب', ['قلم', 'باب']],
  ['hi', 'Hindi,English,Transliteration\nपानी,water,pānī\nकिताब,book,kitāb', ['पानी=water', 'किताब=book']],
  ['hi', 'पानी,pānī,water\nकिताब,kitāb,book', ['पानी=water', 'किताब=book']],
  ['ja', 'Japanese,English\nねこ,cat\nケーキ,cake', ['ねこ=cat', 'ケーキ=cake']],
  ['ja', 'neko,ねこ,cat\ninu,いぬ,dog', ['ねこ=cat', 'いぬ=dog']],
  ['ja', 'ねこ、いぬ、ﾊﾟﾝ', ['ねこ', 'いぬ', 'パン']],
  ['ko', 'Korean,English\n나무,tree\n달,moon', ['나무=tree', '달=moon']],
  ['fa', 'می\u200cروم\nپدر', ['می\u200cروم', 'پدر']],
];

describe.each(LISTS)('%s: %j', (language, content, entries) => {
  test('is read', async () => {
    expect(await entriesOf(content, { language })).toEqual(entries.map((entry) => entry.normalize('NFC')));
  });

  test('with no language, is refused with that one suggested', async () => {
    expect(await refusalOf(read(content))).toEqual(refused('invalid-setup', `"${language}" has these letters`));
  });
});

test('any alphabet that CLDR has is known', async () => {
  expect(await entriesOf('whero\nkōwhai\nkākāriki', { language: 'mi' })).toEqual(['whero', 'kōwhai', 'kākāriki']);
});

test('the kana beside kanji are the words', async () => {
  for (const header of ['Japanese,English,Reading', 'Word,Meaning,Kana']) {
    const content = `${header}\n山,mountain,やま\n電車,train,でんしゃ`;
    expect(await entriesOf(content, { language: 'ja' })).toEqual(['やま=mountain', 'でんしゃ=train']);
  }
});

test.each([
  ['山\n電車', 'ja'],
  ['Japanese,English\n山,mountain\n電車,train', 'ja'],
  ['山,yama\n電車,densha', undefined],
])('%j is refused for its kanji', async (content, language) => {
  expect((await refusalOf(read(content, { language }))).message).toContain('kanji are not letters');
});

test.each([
  ['he', 'Windows-1255', ['כלב', 'חתול', 'מלך']],
  ['ar', 'Windows-1256', ['قلم', 'مدرسة', 'أسد']],
  ['ja', 'Windows-932', ['ねこ', 'ケーキ', 'ソース']],
  ['ko', 'Windows-949', ['나무', '사과', '학교']],
  ['hi', 'UTF-8', ['पानी', 'किताब', 'घर']],
])('a list in %s is read from %s and from UTF-16', async (language, codePage, words) => {
  for (const encoding of [codePage, 'UTF-16LE', 'UTF-16BE']) {
    const bytes = iconv.encode(words.join('\r\n'), encoding);
    expect(await entriesOf(bytes, { language })).toEqual(words);
    expect(await refusalOf(read(bytes))).toEqual(refused('invalid-setup', '"language"'));
  }
});
