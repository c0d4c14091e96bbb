/** Calls to the library, which runs in Workers so that the page never waits for it. */
import { useEffect, useState } from "preact/hooks";
import type { Game } from "./types";

export interface Request extends Partial<Game> {
  name: string;
  args?: (string | number)[];
  bytes?: Uint8Array;
}

export class Cancelled extends Error {}

interface Waiting {
  request: Uint8Array;
  resolve(reply: unknown): void;
  reject(cause: Error): void;
  onProgress?(share: number): void;
}

const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

function encode(request: Request): Uint8Array {
  const { name, game, rules, start, moves, resigned, args = [], bytes = [] } = request;
  const fields = [name, game, rules, start, moves?.join(" "), resigned, args[0], args[1], args[2]];
  const head = new TextEncoder().encode(
    fields.map((field) => `${String(field ?? "").replaceAll("\0", "?")}\0`).join(""),
  );
  const all = new Uint8Array(head.length + bytes.length);
  all.set(head);
  all.set(bytes, head.length);
  return all;
}

/** One Worker, which answers in order. */
class Channel {
  private worker?: Worker;
  private waiting: Waiting[] = [];

  /** Aborting a call that is running ends its Worker, since nothing else can reach it. */
  call<T>(
    request: Request,
    signal?: AbortSignal,
    onProgress?: (share: number) => void,
  ): Promise<T> {
    return new Promise<unknown>((resolve, reject) => {
      const entry: Waiting = { request: encode(request), resolve, reject, onProgress };
      signal?.addEventListener("abort", () => this.drop(entry));
      if (this.waiting.push(entry) === 1) this.send();
    }) as Promise<T>;
  }

  private drop(entry: Waiting): void {
    const place = this.waiting.indexOf(entry);
    if (place < 0) return;
    this.waiting.splice(place, 1);
    entry.reject(new Cancelled());
    if (place > 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.send();
  }

  private send(): void {
    const next = this.waiting[0];
    if (!next) return;
    if (!this.worker) {
      const worker = new Worker(source);
      worker.onmessage = ({ data }) => worker === this.worker && this.receive(data);
      worker.onerror = () =>
        this.receive({ reply: { error: "this browser cannot run the engine" } });
      this.worker = worker;
    }
    this.worker.postMessage(next.request);
  }

  private receive({ share, reply }: { share?: number; reply?: { error?: string } }): void {
    if (share !== undefined) {
      this.waiting[0]?.onProgress?.(share);
      return;
    }
    const entry = this.waiting.shift();
    if (reply?.error) entry?.reject(new Error(reply.error));
    else entry?.resolve(reply);
    this.send();
  }
}

/** For what is answered at once, and for the open exercise. */
export const quick = new Channel();
/** For what may take long, and may be cancelled. */
export const slow = new Channel();

/** An error's message as a sentence. */
export function sentence(cause: unknown): string {
  const message = cause instanceof Error ? cause.message : String(cause);
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}

export interface Answer<T> {
  value?: T;
  /** The last value of any request, which saves a flicker while the next is on its way. */
  latest?: T;
  error?: string;
  share?: number;
}

/** Keeps the answer to a request up to date. With no request there is no answer. */
export function useCall<T>(request: Request | undefined | false, channel = quick): Answer<T> {
  const key = request ? JSON.stringify(request) : "";
  const [answer, setAnswer] = useState<Answer<T> & { key?: string }>({});
  useEffect(() => {
    if (!key) return setAnswer(({ latest }) => ({ latest }));
    const control = new AbortController();
    const keep = (next: Answer<T>): void => {
      if (!control.signal.aborted) setAnswer(({ latest }) => ({ latest, ...next, key }));
    };
    channel
      .call<T>(JSON.parse(key), channel === slow ? control.signal : undefined, (share) =>
        keep({ share }),
      )
      .then(
        (value) => keep({ value, latest: value }),
        (cause) => keep({ error: sentence(cause) }),
      );
    return () => control.abort();
  }, [key, channel]);
  return answer.key === key ? answer : { latest: answer.latest };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 1e9);
}
