const LARGE_BYTES = 1_000_000;
const LONGEST_SIDE = 2_000;
const QUALITY = 0.85;

/** A phone's photo as a JPEG that goes up quickly. Any other file is left as it is. */
export async function shrink(file: File): Promise<File> {
  if (file.size <= LARGE_BYTES || !/^image\/(jpeg|hei[cf])$/.test(file.type)) return file;
  try {
    const canvas = document.createElement("canvas");
    await paint(canvas, file, LONGEST_SIDE);
    const small = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, "image/jpeg", QUALITY),
    );
    if (!small || small.size >= file.size) return file;
    return new File([small], file.name.replace(/\.hei[cf]$/i, ".jpg"));
  } catch {
    // This browser cannot read it, and the desk may.
    return file;
  }
}

/** Unlike an image element, a canvas needs nothing from the page's security policy. */
export async function paint(canvas: HTMLCanvasElement, picture: Blob, most: number): Promise<void> {
  const bitmap = await createImageBitmap(picture);
  const scale = Math.min(1, most / Math.max(bitmap.width, bitmap.height));
  canvas.width = Math.ceil(bitmap.width * scale);
  canvas.height = Math.ceil(bitmap.height * scale);
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
}
