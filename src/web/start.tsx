import { render } from 'preact';
import { App } from './app';
import { upgradeStorage } from './storage-upgrades';
import { ignoreDoubleTaps } from './ui/double-tap';
import { enableSoundOnPress } from './ui/sound';

upgradeStorage();
ignoreDoubleTaps();
enableSoundOnPress();
render(<App />, document.getElementById('app') ?? document.body);
