import texts from '../../generated/later-texts';
import { addTexts } from '../text';

addTexts(texts);
