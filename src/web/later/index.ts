import { later } from '../ui/later';
import { loadStyles } from '../ui/styles';

const parts = () => import('./parts');

export const ArenaNext = later(async () => (await parts()).ArenaNext);
export const ChallengePage = later(async () => (await parts()).ChallengePage);
export const ClassPage = later(async () => (await parts()).ClassPage);
export const DevicePage = later(async () => (await parts()).DevicePage);
export const InviteClassmate = later(async () => (await parts()).InviteClassmate);
export const LiveClock = later(async () => (await parts()).LiveClock);
export const MatchPage = later(async () => (await parts()).MatchPage);
export const OpenChallenges = later(async () => (await parts()).OpenChallenges);
export const OwnPage = later(async () => (await parts()).OwnPage);
export const YourGames = later(async () => (await parts()).YourGames);

export const TeacherPages = later(async () => {
  const [pages] = await Promise.all([import('../teacher/teacher-pages'), loadStyles('teacher')]);
  return pages.TeacherPages;
});
