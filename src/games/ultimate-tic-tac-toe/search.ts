import { at } from '../../kit/arrays';
import type { Random } from '../../kit/random';
import { FastRandom, LOSS, immediateValue, playOut, WIN } from './playout';
import { Position } from './position';

/** How much a little-tried move is favoured over one that has done well. */
const EXPLORATION = 0.7;

/** A move in the tree. Its values are to the player who makes it. */
class Node {
  visits = 0;
  total = 0;
  /** The value under perfect play, once that is known. */
  proven: number | null = null;
  replies: Node[] | null = null;

  constructor(readonly move: number) {}
}

export interface SearchResult {
  move: number;
  /** `WIN`, `DRAW` or `LOSS`, if the search proved what the move leads to. */
  proven: number | null;
}

/**
 * Monte Carlo tree search (UCT): each trial follows the most promising moves to the edge of the tree, then plays on at
 * random. Certain results are passed up the tree too, so endings are played exactly and the search stops early.
 */
export function search(start: Position, trials: number, random: Random): SearchResult {
  const moves = random.shuffled(start.moves());
  const winner = moves.find((move) => start.after(move).isWon);
  if (winner !== undefined) return { move: winner, proven: WIN };
  if (moves.length === 1) return { move: at(moves, 0), proven: immediateValue(start.after(at(moves, 0))) };

  const choices = moves.map((move) => new Node(move));
  const position = new Position();
  const fastRandom = new FastRandom(random);
  for (let trial = 0; trial < trials && !isSettled(choices, trials - trial); trial++) {
    runTrial(mostPromising(choices, trial), position.copyFrom(start), fastRandom);
  }
  const { move, proven } = choices.reduce((best, node) => (confidenceIn(node) > confidenceIn(best) ? node : best));
  return { move, proven };
}

/** Whether more trials are pointless: the result is certain, or no move can catch up with the most tried one. */
function isSettled(choices: Node[], trialsLeft: number): boolean {
  if (provenBest(choices) !== null) return true;
  let first = 0;
  let second = 0;
  for (const node of choices) {
    second = Math.max(second, Math.min(first, confidenceIn(node)));
    first = Math.max(first, confidenceIn(node));
  }
  return first - second > trialsLeft;
}

/** Plays one game on from the node's move, and returns its value. */
function runTrial(node: Node, position: Position, fastRandom: FastRandom): number {
  const value = node.proven ?? explore(node, position, fastRandom);
  node.visits++;
  node.total += value;
  return value;
}

function explore(node: Node, position: Position, fastRandom: FastRandom): number {
  position.play(node.move);
  if (node.visits === 0) {
    node.proven = immediateValue(position);
    return playOut(position, fastRandom);
  }
  node.replies ??= position.moves().map((move) => new Node(move));
  const reply = mostPromising(node.replies, node.visits);
  const value = WIN - runTrial(reply, position, fastRandom);
  const best = reply.proven === null ? null : provenBest(node.replies);
  if (best !== null) node.proven = WIN - best;
  return value;
}

function mostPromising(nodes: Node[], visits: number): Node {
  const curiosity = EXPLORATION * Math.sqrt(Math.log(visits));
  let best: Node | undefined;
  let bestPromise = -Infinity;
  for (const node of nodes) {
    if (node.visits === 0) return node;
    const promise = node.proven ?? node.total / node.visits + curiosity / Math.sqrt(node.visits);
    if (promise > bestPromise) {
      best = node;
      bestPromise = promise;
    }
  }
  return best ?? at(nodes, 0);
}

/** The value of having these moves to choose from, if it is certain: one of them wins, or all are proven. */
function provenBest(nodes: Node[]): number | null {
  let best: number | null = LOSS;
  for (const { proven } of nodes) {
    if (proven === WIN) return WIN;
    best = proven === null || best === null ? null : Math.max(best, proven);
  }
  return best;
}

/** Ranks moves by their trials. Lost moves come last, led by the one whose loss was hardest to find. */
function confidenceIn({ proven, visits }: Node): number {
  if (proven === WIN) return Infinity;
  return proven === LOSS ? -1 / visits : visits;
}
