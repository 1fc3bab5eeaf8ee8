import './page/kit/styles/kit.css';
import { render } from 'solid-js/web';
import { takeUpWaitingVersion } from './offline/updates.ts';
import { App } from './page/app.tsx';
import { chosenLanguage } from './page/device/profile.ts';
import { dropSecondTaps } from './page/kit/second-tap.ts';
import { speak } from './page/language.ts';

dropSecondTaps();
// In a browser that is too old, browser-check.js has taken it away.
const root = document.getElementById('app');
if (root)
  void Promise.allSettled([speak(chosenLanguage()), takeUpWaitingVersion()]).then(() =>
    render(App, root),
  );
