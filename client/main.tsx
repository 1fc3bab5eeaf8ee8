import './page/kit/styles/kit.css';
import { render } from 'solid-js/web';
import { App } from './page/app.tsx';
import { chosenLanguage } from './page/device/profile.ts';
import { speak } from './page/language.ts';

void speak(chosenLanguage()).finally(() => render(App, document.getElementById('app')!));
