export * from './casualties';
export * from './checks';
export * from './conditions';
export * from './draws';
export * from './food';
export * from './scenes';
export * from './throws';
export * from './told-weather';
