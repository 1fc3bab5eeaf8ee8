import './page/kit/styles/kit.css';
import { render } from 'solid-js/web';
import { takeUpWaitingVersion } from './offline/updates.ts';
import { App } from './page/app.tsx';
import { chosenLanguage } from './page/device/profile.ts';
import { speak } from './page/language.ts';

void Promise.allSettled([speak(chosenLanguage()), takeUpWaitingVersion()]).then(() =>
  render(App, document.getElementById('app')!),
);
