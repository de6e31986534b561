// What a guest who only plays never sees. These are loaded together, when the first is needed.
import './texts';

export { ChallengePage } from '../class/challenge-page';
export { ClassPage } from '../class/class-page';
export { OpenChallenges } from '../class/open-challenges';
export { YourGames } from '../home/your-games';
export { InviteClassmate } from '../online/invite-classmate';
export { MatchPage } from '../online/match-page';
export { DevicePage } from '../player/device-page';
export { OwnPage } from '../player/own-page';
export { ArenaNext } from '../live/arena-next';
export { LiveClock } from '../live/live-clock';
