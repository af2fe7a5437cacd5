const TOKEN = "handoff-desk.operator-token";
const NAME = "handoff-desk.operator-name";

export interface Credentials {
  token: string;
  operator: string;
}

/** A browser may refuse storage. The console then works until the page is reloaded. */
function ifAllowed<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function stored(key: string): string | undefined {
  return ifAllowed(() => sessionStorage.getItem(key) ?? localStorage.getItem(key)) ?? undefined;
}

export function recall(): Credentials | undefined {
  const [token, operator] = [stored(TOKEN), stored(NAME)];
  return token && operator ? { token, operator } : undefined;
}

/** Unless the operator asks to stay signed in, the token goes when the tab is closed. */
export function remember({ token, operator }: Credentials, stay: boolean): void {
  ifAllowed(() => {
    const storage = stay ? localStorage : sessionStorage;
    storage.setItem(TOKEN, token);
    storage.setItem(NAME, operator);
  });
}

export function forget(): void {
  ifAllowed(() => {
    for (const storage of [sessionStorage, localStorage]) {
      storage.removeItem(TOKEN);
      storage.removeItem(NAME);
    }
  });
}
