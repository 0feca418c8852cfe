export * from './discovery';
export * from './lost';
export * from './meeting-the-world';
export * from './orders';
export * from './passage';
export * from './whereabouts';
