// Each block as a sentence, for the editor's lists and for the reference.

export * from './amounts';
export * from './blocks';
export * from './names';
export * from './negation';
export * from './only-if';
export * from './steps';
export * from './vocabulary';
