import { useEffect, useState } from "preact/hooks";

/** The address after `#`, so that every view has a link, under whatever prefix the desk is mounted. */
export interface Route {
  page: string;
  id?: string;
  tab?: string;
  params: URLSearchParams;
}

function currentRoute(): Route {
  const [path = "", ...query] = location.hash.slice(1).split("?");
  const [page = "queue", id, tab] = path.split("/").filter((part) => /^[\w-]+$/.test(part));
  return { page, id, tab, params: new URLSearchParams(query.join("?")) };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(currentRoute);
  useEffect(() => {
    const follow = (): void => setRoute(currentRoute());
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}

/** Empty parameters are left out. */
export function withQuery(path: string, params: Record<string, string | null | undefined>): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(params)) if (value) query.set(name, value);
  return query.size > 0 ? `${path}?${query}` : path;
}

export function ticketLink(id: string): string {
  return `#/tickets/${id}`;
}
