// What a rule set is written with. It takes the rest from `engine/mechanics` and `engine/travel`.

export * from './contract/additions';
export type * from './contract/almanac';
export * from './contract/choices-ahead';
export * from './contract/define';
export * from './contract/fields';
export * from './contract/numbers';
export * from './contract/role-odds';
export * from './contract/rule-set';
export * from './contract/showing';
export * from './runner/events';
export * from './runner/procedure';
export * from './runner/requests';
export * from './state/journey';
export * from './state/marks';
export * from './state/party';
export * from './state/turn';
export * from './text/gists';
export * from './text/happenings';
export { marchGist, type Trek, trekWords } from './text/sentences';
export * from './text/topics';
export * from './text/words';
