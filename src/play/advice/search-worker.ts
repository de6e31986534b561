// The entry point of a search thread.
import { answerTasks } from '../../thread';
import { search } from './search';

answerTasks(search);
