/** A face is stretched to its piece, so a picture of another shape gets margins first. */
import type { Size } from "../../state/camera";

/** Shapes that differ by less than this share look alike. */
const TOLERANCE = 0.03;
const JPEG_QUALITY = 0.92;

/** The margins have the colour of its corner. What is no bitmap stays as it is. */
export async function padded(file: File, { width, height }: Size): Promise<File> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  const shape = width / height;
  if (!picture || Math.abs(picture.width / picture.height / shape - 1) < TOLERANCE) return file;
  const canvas = document.createElement("canvas");
  canvas.width = Math.round(Math.max(picture.width, picture.height * shape));
  canvas.height = Math.round(Math.max(picture.height, picture.width / shape));
  const pen = canvas.getContext("2d");
  if (!pen) return file;
  pen.imageSmoothingEnabled = false;
  pen.drawImage(picture, 0, 0, 1, 1, 0, 0, canvas.width, canvas.height);
  const [x, y] = [(canvas.width - picture.width) >> 1, (canvas.height - picture.height) >> 1];
  pen.clearRect(x, y, picture.width, picture.height);
  pen.drawImage(picture, x, y);
  const ending = /\.jpe?g$/i.test(file.name) ? "jpeg" : "png";
  const blob = await new Promise<Blob | null>((done) =>
    canvas.toBlob(done, `image/${ending}`, JPEG_QUALITY),
  );
  return blob ? new File([blob], file.name.replace(/(\.\w+)?$/, `.${ending}`)) : file;
}
