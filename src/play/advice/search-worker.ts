// The entry point of a search thread.
import { rulebookOfThread } from '../../jobs/rulebook';
import { answerTasks } from '../../jobs/thread';
import { search, type Search } from './search';

const rulebook = rulebookOfThread();

answerTasks((task: Search) => search(rulebook, task));
