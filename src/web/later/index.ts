import { loadTexts } from '../text';
import { later } from '../ui/later';
import { loadStyles } from '../ui/styles';

const parts = () => loadTexts('later').then(() => import('./parts'));

export const ArenaNext = later(async () => (await parts()).ArenaNext);
export const ChallengePage = later(async () => (await parts()).ChallengePage);
export const ClassPage = later(async () => (await parts()).ClassPage);
export const DevicePage = later(async () => (await parts()).DevicePage);
export const InviteClassmate = later(async () => (await parts()).InviteClassmate);
export const JoinPage = later(async () => (await parts()).JoinPage);
export const LiveClock = later(async () => (await parts()).LiveClock);
export const MatchPage = later(async () => (await parts()).MatchPage);
export const OpenChallenges = later(async () => (await parts()).OpenChallenges);
export const OptionsForm = later(async () => (await parts()).OptionsForm);
export const OwnPage = later(async () => (await parts()).OwnPage);
export const Rematch = later(async () => (await parts()).Rematch);
export const Waiting = later(async () => (await parts()).Waiting);
export const Watching = later(async () => (await parts()).Watching, null);
export const YourGames = later(async () => (await parts()).YourGames);

export const TeacherPages = later(async () => {
  await Promise.all([loadTexts('later'), loadTexts('teacher'), loadStyles('teacher')]);
  return (await import('../teacher/teacher-pages')).TeacherPages;
});
