import { useApi } from '../../support/api';
import { expectSoon, useBrowser } from '../../support/browser';
import { button, region } from './screens';
import { confirm, heading, link } from './teacher-desk';

const api = useApi();
const { open } = useBrowser(api);

test('a week, on the pages alone: a class, a list, a challenge, a pupil, a fresh try and a new device', async () => {
  const teacher = await open('/#/teacher');
  await teacher.getByLabel('Name of the class').fill('Otters');
  await button(teacher, 'Make the class').click();
  await link(teacher, 'add a word list').click();
  await teacher.getByLabel('Name of the list').fill('Pond');
  await teacher.getByLabel('Words or phrases').fill('frog: It hops\nnewt: It has a tail\nreed: It grows');
  await button(teacher, 'Add the words').click();
  await button(teacher, 'Save the list').click();
  await link(teacher, 'Make a challenge from it').click();
  await teacher.getByLabel('clues').check();
  await button(teacher, 'Make the challenge').click();
  await button(teacher, 'Share').click();
  const challengeLink = await teacher.getByLabel('Challenge link').inputValue();
  await teacher.keyboard.press('Escape');

  const pupil = await open(challengeLink);
  await pupil.getByLabel('Your name').fill('Ben');
  await button(pupil, 'Join the class').click();
  await button(pupil, 'Start').click();
  await pupil.getByText('It has a tail').waitFor();
  for (const word of ['frog', 'newt', 'reed']) {
    await pupil.getByLabel('Type a word').fill(word);
    await pupil.keyboard.press('Enter');
    await pupil.getByRole('list', { name: 'Hidden words' }).getByText(word).waitFor();
  }
  await link(pupil, 'Back to the challenge').waitFor();

  await teacher.getByText('1 of 1 pupil finished.').waitFor();
  await confirm(region(teacher, 'Results'), 'Fresh try', 'Yes, start afresh');
  await link(teacher, 'Otters').click();
  await link(teacher, 'Pupils').click();
  await button(teacher, 'New device').click();
  const tablet = await open(await teacher.getByLabel('Link for this pupil').inputValue());
  await region(tablet, 'Your challenges')
    .getByRole('link', { name: /Pond.*Not started/ })
    .click();
  await heading(tablet, 'Pond').waitFor();
  await expectSoon(() => region(tablet, 'Player').textContent()).toContain('Ben, in Otters');
});
