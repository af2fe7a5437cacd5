// A module loader that edits the built code as it is loaded, so the product needs no switch for it.
const edits = JSON.parse(process.env.MUTATIONS);

export async function load(url, context, next) {
  const loaded = await next(url, context);
  let source = loaded.source;
  for (const [file, guard, replacement] of edits) {
    if (!url.endsWith(`/dist/${file}.js`)) continue;
    const pattern = new RegExp(guard);
    if (!pattern.test(String(source))) throw new Error(`${file} no longer holds ${guard}`);
    source = String(source).replace(pattern, replacement);
  }
  return { ...loaded, source };
}
