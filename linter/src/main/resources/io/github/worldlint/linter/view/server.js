// Requests to the server, and the address, which holds the view.

export const view = new URLSearchParams(location.hash.slice(1));

export function remember(values) {
  for (const [name, value] of Object.entries(values)) {
    if (value === null || value === "") view.delete(name);
    else view.set(name, value);
  }
  history.replaceState(null, "", "#" + view.toString().replace(/%3A|%2C|%2F/g, decodeURIComponent));
}

export async function request(path, parameters, signal) {
  const given = Object.entries(parameters).filter(([, value]) => value !== null && value !== undefined);
  const response = await fetch(path + "?" + new URLSearchParams(given), { signal });
  if (!response.ok) throw new Error(await response.text());
  return response;
}

export const ask = async (path, parameters, signal) => (await request(path, parameters, signal)).json();

/** Runs only the latest of some calls, and drops the answers of the earlier ones. */
export function latest(work, fail) {
  let current;
  return async (...values) => {
    current?.abort();
    const own = (current = new AbortController());
    try {
      await work(own.signal, ...values);
    } catch (failure) {
      if (!own.signal.aborted) fail(failure);
    }
  };
}
