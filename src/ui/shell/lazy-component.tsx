import { type Component, createSignal, type JSX, lazy } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { explain } from './explain';
import { ErrorText } from './notices';

/** A whole screen whose script is fetched when it is first shown. */
export function laterScreen<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({ default: (await load())[name] as Component })) as Module[Name];
}

/** The same for a part of one. If its script does not come, the rest of the screen and its links stay as they are. */
export function later<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  const failed =
    (error: unknown): Component =>
    () => (
      <div class="page narrow">
        <ErrorText text={explain(error)} />
        <button onClick={() => setPart(attempt)}>Try again</button>
      </div>
    );
  const attempt = (): Component =>
    lazy(async () => ({ default: await load().then((module) => module[name] as Component, failed) }));
  const [part, setPart] = createSignal(attempt());
  return ((props: object): JSX.Element => <Dynamic component={part()} {...props} />) as Module[Name];
}
