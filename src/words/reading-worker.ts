// The entry point of the thread that reads large lists.
import { answerTasks } from '../jobs/thread';
import { readUpload } from './reading';

answerTasks(readUpload);
