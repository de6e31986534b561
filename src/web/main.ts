// These come first, so that the style sheets of pages and boards can override them.
import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';

import { loadTexts } from './text';

void loadTexts('page').then(() => import('./start'));
