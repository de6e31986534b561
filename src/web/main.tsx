// These come first, so that the style sheets of pages and boards can override them.
import './styles/tokens.css';
import './styles/base.css';
import './styles/layout.css';
import './styles/controls.css';

import { render } from 'preact';
import { App } from './app';
import { upgradeStorage } from './storage-upgrades';
import { ignoreDoubleTaps } from './ui/double-tap';
import { enableSoundOnPress } from './ui/sound';

upgradeStorage();
ignoreDoubleTaps();
enableSoundOnPress();
render(<App />, document.getElementById('app') ?? document.body);
