import { type Component, lazy } from 'solid-js';

/** A component whose script is fetched when it is first shown. */
export function later<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as Component })) as Module[Name];
}
