// The entry point of a search thread.
import { answerTasks } from '../../jobs/thread';
import { search, type Search } from './search';
import { rulebookOfThread } from '../../jobs/rulebook';

const rulebook = rulebookOfThread();

answerTasks((task: Search) => search(rulebook, task));
