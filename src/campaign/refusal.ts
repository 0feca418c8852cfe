export { Refusal } from '../engine/refusal';
