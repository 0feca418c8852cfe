export const UNKNOWN_RULES = 'This campaign uses rules that this version of Hexfare lacks. Update the app.';
