// What a guest who only plays alone never sees. These are loaded together, when the first is needed.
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
export { OptionsForm } from '../game/options-form';
export { JoinPage } from '../online/join-page';
export { Rematch } from '../online/rematch';
export { Waiting } from '../online/waiting';
export { Watching } from '../online/watching';
