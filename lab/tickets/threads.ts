import { basename, dirname, parse } from "node:path";
import { type Fields, objectOf, textOf } from "./fields.ts";
import type { Origin } from "./ticket.ts";
import type { Apart } from "./ticket-file.ts";
import { authorOf, openingOf, requesterOf } from "./zendesk.ts";

export type Vendor = "zendesk" | "freshdesk";

export interface Thread {
  vendor: Vendor;
  ticketId?: string;
  /** By id, since pages overlap. */
  comments: Map<unknown, Fields>;
  origin: Origin;
}

/** Holds the comments and people that exports keep apart, until their tickets are read. */
export class Threads {
  readonly #unclaimed = new Set<Thread>();
  readonly #byKey = new Map<string, Thread[]>();
  readonly #byPage = new WeakMap<object, Thread>();
  readonly #people = new Map<string, Fields>();
  readonly #openings = new Set<string>();
  readonly #ticketFolders = new Set<string>();

  /** Every ticket is announced before the first is claimed. */
  addTicket(ticket: Fields, file: string): void {
    this.#openings.add(openingOf(ticket));
    this.#ticketFolders.add(dirname(file));
  }

  addPerson({ id, name, role, email, external_id, unique_external_id }: Fields): void {
    this.#people.set(String(id), { name, role, email, external_id, unique_external_id });
  }

  /** `page` is the list that the comment came in. A Zendesk comment does not name its ticket. */
  addComment(vendor: Vendor, comment: Fields, page: Fields, origin: Origin): void {
    const ticketId = textOf(comment.ticket_id) ?? ticketOfPage(page);
    let thread = ticketId
      ? this.#byKey
          .get(`${vendor} id ${ticketId}`)
          ?.find((known) => dirname(known.origin.file) === dirname(origin.file))
      : this.#byPage.get(page);
    if (!thread) {
      thread = { vendor, ticketId, comments: new Map(), origin };
      this.#unclaimed.add(thread);
      if (ticketId) this.#index(`${vendor} id ${ticketId}`, thread);
      else this.#byPage.set(page, thread);
    }
    thread.comments.set(comment.id ?? comment, comment);
    if (ticketId) return;
    const by = `${vendor} by ${authorOf(comment)}`;
    this.#index(`${by} at ${comment.created_at} saying ${openingOf(comment)}`, thread);
    if (thread.comments.size === 1) this.#index(`${by} saying ${openingOf(comment)}`, thread);
    this.#index(`${by} in ${numberInName(origin.file)}`, thread);
  }

  /** Finds a ticket's comments by its id, else by its opening words, else by their file's name. */
  claim(vendor: Vendor, ticket: Fields, file: string): Apart {
    const id = textOf(ticket.display_id ?? ticket.id);
    const by = `${vendor} by ${requesterOf(ticket)}`;
    const keys = [
      `${vendor} id ${id}`,
      `${by} at ${ticket.created_at} saying ${openingOf(ticket)}`,
      `${by} saying ${openingOf(ticket)}`,
    ];
    for (const key of keys) {
      const thread = this.#byKey.get(key)?.find((known) => this.#isFree(known, file));
      if (thread) return this.take(thread);
    }
    // The number in a name may be a page's, so it never takes what opens as another ticket does.
    const named = this.#byKey.get(`${by} in ${id}`)?.find((known) => {
      const [first = {}] = known.comments.values();
      return this.#isFree(known, file) && !this.#openings.has(openingOf(first));
    });
    return named ? this.take(named) : this.#apart([]);
  }

  /** The threads whose ticket is in none of the files. */
  unclaimed(): Thread[] {
    return [...this.#unclaimed];
  }

  take(thread: Thread): Apart {
    this.#unclaimed.delete(thread);
    return this.#apart([...thread.comments.values()]);
  }

  #apart(comments: Fields[]): Apart {
    return { comments, person: (id) => this.#people.get(String(id)) ?? {} };
  }

  /** A folder with tickets of its own is another export, whose ids may be the same. */
  #isFree(thread: Thread, ticketFile: string): boolean {
    const folder = dirname(thread.origin.file);
    const isOther = folder !== dirname(ticketFile) && this.#ticketFolders.has(folder);
    return this.#unclaimed.has(thread) && !isOther;
  }

  #index(key: string, thread: Thread): void {
    const threads = this.#byKey.get(key);
    if (!threads) this.#byKey.set(key, [thread]);
    else if (threads.at(-1) !== thread) threads.push(thread);
  }
}

function ticketOfPage(page: Fields): string | undefined {
  const links = objectOf(page.links);
  const url = textOf(page.next_page ?? page.previous_page ?? links.next ?? links.prev) ?? "";
  return textOf(page.ticket_id ?? objectOf(page.ticket).id) ?? /\/tickets\/(\d+)\//.exec(url)?.[1];
}

/** 35 for `35_comments.json` or `35/comments.json`. */
function numberInName(file: string): string {
  return /\d+/.exec(parse(file).name)?.[0] ?? basename(dirname(file));
}
