import { render } from 'solid-js/web';
import { openDatabase } from '../storage/database';
import { App } from './App';
import './styles/index.css';

render(() => <App database={openDatabase()} />, document.getElementById('app') as HTMLElement);
