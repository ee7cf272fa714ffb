/** The built script as a web app, on a campaign's file. */

import type { PagesStatus } from '../../sheets/web/set-up.js';
import type { Host, Served } from '../../stand-in/host-types.js';
import type { SpreadsheetData } from '../../stand-in/model.js';
import type { Reply } from '../../stand-in/script-run.js';
import { copyResult } from '../../stand-in/script-run.js';
import { withSecrets } from '../files/campaign-file.js';
import { hostFor, publicFunctions, serve } from '../script.js';

export class WebApp {
  private queue: Promise<unknown> = Promise.resolve();
  /** The script's cache, which counts each link's requests. It need not outlive the server. */
  private cached: SpreadsheetData['cached'];

  constructor(private readonly path: string) {}

  /** `wereElsewhere` if the sheets had pages whose keys and sealed orders are not here. */
  switchOn(): Promise<PagesStatus & { wereElsewhere: boolean }> {
    return this.execute((host) => ({
      wereElsewhere: serve(host, 'playerPages', null).state === 'elsewhere',
      ...serve(host, 'playerPages', { on: true }),
    }));
  }

  get(parameters: Record<string, string>): Promise<Served> {
    return this.execute((host) => host.get(parameters));
  }

  async call(name: string, args: unknown[]): Promise<Reply> {
    // The language's own functions, such as `eval`, are on the script's global object too.
    if (!publicFunctions().includes(name)) return { failure: `Script function not found: ${name}` };
    return this.execute((host) => {
      try {
        return { result: copyResult(host.call(name, ...args)) };
      } catch (error) {
        // The script's errors are of another realm, so none is an instance of our Error.
        return { failure: String((error as Partial<Error> | undefined)?.message ?? error) };
      }
    });
  }

  /** Settles once the requests so far have been saved. */
  async idle(): Promise<void> {
    await this.queue;
  }

  /** One at a time, each from the files as they now are, since another command may have changed them. */
  private execute<T>(action: (host: Host) => T): Promise<T> {
    const outcome = this.queue.then(() =>
      withSecrets(this.path, async ({ book, save }) => {
        const result = action(hostFor(Object.assign(book, { cached: this.cached })));
        await save();
        this.cached = book.cached;
        return result;
      }),
    );
    this.queue = outcome.catch(() => undefined);
    return outcome;
  }
}
