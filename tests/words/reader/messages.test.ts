import { read, refusalOf } from './reading';

// The teacher's page shows only the message.
test.each([
  ['Russian read as English', 'кот\nпёс', /Line 1 .* English alphabet, so choose .* Russian/],
  ['an unclear table', 'chaise,chair\nporte,door', /Line 1 has commas .* choose the column .* own line/],
  ['a header alone', 'Word,Hint,Category\n', /only a header, so add the words/],
  ['HTML under a title', 'Week 1:\nfox<br>', /line 2: has HTML in it.* one word or phrase on each line/],
  ['one very long entry', 'a'.repeat(81), /line 1: longer than 80 characters\), so give/],
  ['an old Excel file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Office document .* plain text/],
])('the message for %s gives the cause and what to do', async (_, content, expected) => {
  expect((await refusalOf(read(content))).message).toMatch(expected);
});
