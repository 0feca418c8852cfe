import { expose } from 'comlink';
import { Reader } from './reader';

expose(new Reader());
