import { refusalOf } from '../../games/playing';
import { read } from './reading';

// The teacher's page shows only the message.
test.each([
  ['Russian read as English', 'кот\nпёс', /Line 1 .* English alphabet, so choose .* Russian/],
  ['an unclear table', 'fox,A sly red animal\nowl,A bird of the night', /Line 1 has commas .* own line .* Word/],
  ['words with notes', 'fox - an animal\nowl - a bird', /Line 1 .* note .* remove/],
  ['HTML under a title', 'Week 1:\nfox<br>', /line 2: has HTML in it.* one word or phrase on each line/],
  ['one very long entry', 'a'.repeat(81), /line 1: longer than 80 characters\), so give/],
  ['a Word document', Buffer.from('504b0304', 'hex'), /Office document .* plain text/],
])('the message for %s gives the cause and what to do', (_, content, expected) => {
  expect(refusalOf(() => read(content)).message).toMatch(expected);
});
