// The entry point of a search thread.
import { answerTasks } from '../../jobs/thread';
import { search } from './search';

answerTasks(search);
