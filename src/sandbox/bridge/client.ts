/** Runs first in every sidebar and dialog, and gives it `google.script`. */

import { createRunner, type Message, type Reply } from '../../stand-in/script-run.js';

function post(message: Message, ports: MessagePort[] = []): void {
  // A page opened from a file has no origin to name.
  parent.postMessage(message, '*', ports);
}

function send(name: string, args: unknown[]): Promise<Reply> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      port1.close();
      resolve(data);
    };
    post({ kind: 'call', name, args }, [port2]);
  });
}

const names = document.currentScript?.dataset.functions?.split(' ') ?? [];
const host = { close: (): void => post({ kind: 'close' }) };
Object.assign(window, { google: { script: { run: createRunner(names, send), host } } });
