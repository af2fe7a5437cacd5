import { memory } from "../shared/memory.ts";

export interface Credentials {
  token: string;
  operator: string;
  /** The token is an account's session, and not the desk's operator token. */
  isSession?: boolean;
}

/** Desks under two prefixes of one site share its storage, and must not be sent each other's token. */
const NAME = `${new URL(".", location.href)} operator`;

const forTab = memory<Credentials>("sessionStorage", NAME);
const forGood = memory<Credentials>("localStorage", NAME);

export function recall(): Credentials | undefined {
  return forTab.read() ?? forGood.read();
}

/** Unless the operator asks to stay signed in, the token goes when the tab is closed. */
export function remember(credentials: Credentials, stay: boolean): void {
  (stay ? forGood : forTab).write(credentials);
}

export function forget(): void {
  forTab.write(undefined);
  forGood.write(undefined);
}
