// These come first, so that the style sheets of pages and boards can override them.
import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';

import { render } from 'preact';
import { App } from './app';
import { ignoreDoubleTaps } from './ui/double-tap';

ignoreDoubleTaps();
render(<App />, document.getElementById('app') ?? document.body);
