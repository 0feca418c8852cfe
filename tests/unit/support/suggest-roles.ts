import { searchRoles } from '../../../src/forecast/role-search';

/** The whole search, with no pause. */
export function suggestRoles(...terms: Parameters<typeof searchRoles>) {
  let read;
  for (read of searchRoles(...terms));
  return read().roles;
}
