export { catalogueText } from './catalogue';
export type { Terminal } from './curl';
export { gameText, hintText } from './game';
export { historyText } from './history';
export { problemText } from './problem';
export { boardsText, leaderboardText } from './scores';
