import { render } from 'solid-js/web';
import { openDatabase } from '../storage/database';
import { App } from './App';
import { guardTaps } from './parts/taps';
import { guardTyping } from './parts/typing';
import './styles/index.css';

const database = openDatabase();
// Begun now, so that it opens while the first screen's script loads. That screen reports a failure.
database.open().catch(() => undefined);

guardTaps();
guardTyping();
render(() => <App database={database} />, document.getElementById('app') as HTMLElement);
