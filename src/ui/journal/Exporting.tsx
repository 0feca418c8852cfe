import { createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { Portal } from 'solid-js/web';
import type { Advance } from '../../campaign/advance';
import { type Chapter, makeJournalMarkdown } from '../../formats/journal';
import { DialogButton } from '../controls/Dialog';
import { fileNameOf, handOver } from '../shell/files';
import { createLongJob, JobProgress } from '../shell/LongJob';
import type { Page } from './chapters';
import { useNotices } from '../shell/notices';

export interface JournalVersion {
  label: string;
  pages(): readonly Page[];
  chapters(pages: readonly Page[]): Chapter[];
  /** The map with the route, as an image to print. */
  map(advance: Advance): Promise<Blob>;
}

interface Printed {
  chapters: Chapter[];
  map: HTMLImageElement | null;
}

/** Decoded, because the page is printed as it stands. */
async function imageOf(map: Blob): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), {
    alt: 'The map, with the party’s route',
    src: URL.createObjectURL(map),
  });
  await image.decode();
  return image;
}

export function Exporting(props: { title: string; versions: JournalVersion[] }): JSX.Element {
  const notices = useNotices();
  const [printed, setPrinted] = createSignal<Printed>();
  const forget = (): void => URL.revokeObjectURL(printed()?.map?.src ?? '');
  onCleanup(() => printed() && forget());
  const job = createLongJob();
  onCleanup(job.cancel);
  const write = (version: JournalVersion): Promise<Chapter[] | undefined> =>
    job.run('Writing the journal', async (advance) => {
      const [pages, read] = [version.pages(), [] as Page[]];
      for (const page of pages) {
        await advance(read.length / pages.length);
        // Copying a page unpacks it, which is most of the work.
        read.push({ ...page });
      }
      return version.chapters(read);
    });
  async function printOut(version: JournalVersion, close: () => void): Promise<void> {
    const chapters = await write(version);
    if (!chapters) return;
    const drawing = job.run('Drawing the map', async (advance) => imageOf(await version.map(advance)));
    // If the map cannot be drawn, the words are still printed, and a notice says why.
    const map = await drawing.catch(() => null);
    if (map === undefined) return;
    close();
    forget();
    setPrinted({ chapters, map });
    print();
    await drawing;
  }
  async function save(version: JournalVersion): Promise<void> {
    const chapters = await write(version);
    if (!chapters) return;
    const name = fileNameOf(`${props.title} ${version.label}`, 'md');
    await handOver(new File([makeJournalMarkdown(props.title, chapters)], name, { type: 'text/markdown' }));
  }
  return (
    <>
      <DialogButton label="Export" title="Export the journal">
        {(close) => (
          <>
            <For each={props.versions}>
              {(version) => (
                <div class="row" role="group" aria-label={version.label}>
                  <strong class="grow">{version.label}</strong>
                  <button onClick={() => notices.attempt(save(version))}>Markdown</button>
                  <button onClick={() => notices.attempt(printOut(version, close))}>Print</button>
                </div>
              )}
            </For>
            <JobProgress job={job} />
          </>
        )}
      </DialogButton>
      <Show when={printed()}>
        <Portal>
          <article class="printed">
            <h1>{props.title}</h1>
            <Show when={printed()?.map}>
              <figure>{printed()?.map}</figure>
            </Show>
            <For each={printed()?.chapters}>
              {({ title, paragraphs, notes }) => (
                <section>
                  <h2>{title}</h2>
                  <For each={paragraphs}>{(text) => <p>{text}</p>}</For>
                  <For each={notes}>
                    {({ author, text }) => (
                      <blockquote>
                        <strong>
                          <bdi>{author}</bdi>:
                        </strong>{' '}
                        <bdi>{text}</bdi>
                      </blockquote>
                    )}
                  </For>
                </section>
              )}
            </For>
          </article>
        </Portal>
      </Show>
    </>
  );
}
