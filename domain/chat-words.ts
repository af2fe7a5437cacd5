import type { Method, OfferStatus } from "./offer.ts";

type Label =
  | "title"
  | "shopTitle"
  | "welcome"
  | "welcomeMore"
  | "stub"
  | "automated"
  | "waitingForTeam"
  | "withTeam"
  | "resolved"
  | "reconnecting"
  | "loading"
  | "you"
  | "bot"
  | "staff"
  | "working"
  | "conversation"
  | "message"
  | "placeholder"
  | "send"
  | "person"
  | "personRequest"
  | "startOver"
  | "conversations"
  | "noConversations"
  | "attach"
  | "remove"
  | "notKept"
  | "fileTooLarge"
  | "fileType"
  | "tooManyFiles"
  | "signedIn"
  | "readOnSite"
  | "ratingQuestion"
  | "ratingScore"
  | "ratingComment"
  | "ratingThanks"
  | "open"
  | "unread"
  | "close"
  | "back"
  | "source"
  | "sending"
  | "notSent"
  | "retry"
  | "edit"
  | "failed"
  | "offline"
  | "signInToSee"
  | "signedOut"
  | "tooFast"
  | "tooLong"
  | "limit"
  | "gone"
  | "broken"
  | "shipping"
  | "fee"
  | "adjustment"
  | "total"
  | "bonus"
  | "due"
  | "needsApproval"
  | "openUntil"
  | "accept"
  | "acceptAll"
  | "quote"
  | "decline";

/** The chat's and the widget's own words: the `chat` part of a language's file. */
export interface ChatWords extends Record<Label, string> {
  suggestions: string[];
  methods: Record<Method["kind"], string>;
  /** By the agent's name. */
  agents: Record<string, string>;
  /** Shown while a tool runs, by its name. */
  tools: Record<string, string>;
  /** By the action's kind. One that is left out has its own title, and `offer.succeeded`. */
  actions: Record<string, { title: string; more?: string; succeeded?: string }>;
  offer: Record<Exclude<OfferStatus, "offered">, string>;
}

/** The words for one visitor, and the locale of their amounts and dates. */
export type Wording = ChatWords & { locale: string };

/** The first of a visitor's language tags that is on offer, as a locale that `Intl` accepts. */
export function chooseLocale(
  wanted: readonly string[],
  offered: readonly string[],
): { code: string; locale: string } | undefined {
  for (const given of wanted) {
    // A page's `lang` may be anything, such as `es_MX`, and Intl throws on that.
    const [locale, code = ""] =
      /^([a-z]{2,3})(?:-[a-z]{2})?\b/i.exec(given.replace("_", "-")) ?? [];
    if (locale && offered.includes(code.toLowerCase())) return { code: code.toLowerCase(), locale };
  }
  return undefined;
}
