export * from './discovery';
export * from './lost';
export * from './orders';
export * from './passage';
export * from './whereabouts';
