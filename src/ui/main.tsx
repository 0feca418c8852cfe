import { render } from 'solid-js/web';
import { openDatabase } from '../storage/database';
import { App } from './App';
import { guardTaps } from './controls/taps';
import { guardTyping } from './controls/typing';
import './styles/index.css';

function start(root: HTMLElement): void {
  const database = openDatabase();
  // Begun now, so that it opens while the first screen's script loads. That screen reports a failure.
  database.open().catch(() => undefined);

  guardTaps();
  guardTyping();
  render(() => <App database={database} />, root);
}

// The page's own check takes this element away in a browser that is too old.
const root = document.getElementById('app');
if (root) start(root);
