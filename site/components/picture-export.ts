import { ANSWER_MESSAGES } from "#messages/answer.ts";

/** Keeps the picture sharp on high-density screens. */
const PIXEL_RATIO = 2;

/** Converts the SVG at `url` to PNG, since few clipboards accept SVG. */
export async function rasterizeSvg(url: string): Promise<Blob> {
  const image = new Image();
  image.src = url;
  await image.decode().catch(() => Promise.reject(new Error(ANSWER_MESSAGES.pictureUnavailable)));
  const canvas = new OffscreenCanvas(image.width * PIXEL_RATIO, image.height * PIXEL_RATIO);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
